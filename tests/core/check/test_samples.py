import pytest

from lootpath.core.base.job import Job
from lootpath.core.check.cases import SAMPLES, Suite
from lootpath.core.check.samples import sample_sentences
from lootpath.core.formats import read_text

FIRST, SECOND = "2 1 1\n1 2\n1 2 1\n", "3 2 2\n4 5 6\n1 2 3\n3 2 1\n"
PAGES = {
    "english": "Sample Input 1\n{0}Sample Output 1\n{2}\nSample Input 2\n{1}Sample Output 2\n{3}\n\nSource\n2017\n",
    "korean": "예제 입력 1 복사\n{0}예제 출력 1 복사\n{2}\n예제 입력 2 복사\n{1}예제 출력 2 복사\n{3}\n",
    "markdown": "# Input\n```\n{0}```\n# Output\n```\n{2}\n```\n# Input\n```\n{1}```\n# Output\n```\n{3}\n```\n",
    "inputs first": "Sample Input 1\n{0}Sample Input 2\n{1}Sample Output 1\n{2}\nSample Output 2\n{3}\n",
}


@pytest.mark.parametrize("newline", ["\n", "\r\n"], ids=["lf", "crlf"])
@pytest.mark.parametrize("layout", PAGES)
@pytest.mark.parametrize(
    ("second", "told"),
    [
        (11, "The outputs of 2 samples equal our answers."),
        (12, "The output given for sample 2 is 12, but our answer is 11."),
    ],
)
def test_a_pages_outputs_are_compared_with_ours(layout, newline, second, told):
    page = PAGES[layout].format(FIRST, SECOND, 3, second).replace("\n", newline)
    assert sample_sentences(read_text(page).samples, Job()) == [told]


@pytest.mark.parametrize("text", [FIRST, f"Sample Input\n{FIRST}"])
def test_nothing_is_said_without_an_output(text):
    assert sample_sentences(read_text(text).samples, Job()) == []


def test_samples_are_tried_first_and_only_for_their_own_puzzle():
    samples = read_text(PAGES["english"].format(FIRST, SECOND, 3, 11)).samples
    inputs = list(Suite("drop", 3, samples=samples))
    assert [(each.text, each.group) for each in inputs[:2]] == [(FIRST, SAMPLES), (SECOND, SAMPLES)]
    assert (len(inputs), len(Suite("raid", 3, samples=samples))) == (5, 3)
