import json

from lootpath.core.cli import main


def test_explanations_follow_their_answer_or_join_the_json(tmp_path, capsys):
    path = tmp_path / "vault.txt"
    path.write_text("1\n3 3\n*B*\n*$*\n***\n0\n")
    sentences = [
        "The thief comes from outside. They can steal 0 documents.",
        "The document at row 1, column 1 is behind door B. Key b is not on the map.",
    ]
    assert main(["solve", "--explain", str(path)]) == 0
    assert capsys.readouterr().out.splitlines() == ["0", *(f"  {sentence}" for sentence in sentences)]
    main(["solve", "--explain", "--json", str(path)])
    assert json.loads(capsys.readouterr().out)["explanations"] == sentences
