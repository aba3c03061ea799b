# One folder with both programs. build.py runs this with the project installed plainly, since PyInstaller cannot follow
# an editable install.
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

sys.path.insert(0, SPECPATH)
from app_icon import write_icon
from notices import notices
from trimming import UNUSED_MODULES, trimmed

HERE, WORK = Path(SPECPATH), Path(workpath)
MAC = sys.platform == "darwin"
# Linux programs hold no icon: the desktop entry names it.
SUFFIX = {"win32": ".ico", "darwin": ".icns"}.get(sys.platform)
ICON = SUFFIX and str(write_icon(WORK / f"lootpath{SUFFIX}"))
# Commands, formats and kernels are imported by name, on first use.
CORE = collect_submodules("lootpath.core")


def analyse(script, **options):
    return Analysis(
        [str(HERE / script)],
        hiddenimports=CORE,
        excludes=list(UNUSED_MODULES),
        # Numba caches a kernel only if it can see its source file, and the warm-up finds kernels by file name.
        module_collection_mode={"lootpath.core": "py"},
        **options,
    )


def program(analysis, name, **options):
    return EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name=name, icon=ICON, **options)


DATA = [*collect_data_files("lootpath.resources"), *collect_data_files("lootpath.docs"), *copy_metadata("lootpath")]
window = analyse("run_window.py", datas=DATA)
cli = analyse("run_cli.py")
files = trimmed([*window.binaries, *window.datas, *cli.binaries, *cli.datas])
(WORK / "NOTICES.txt").write_text(notices([*files, *window.pure, *cli.pure, *window.scripts]), "utf-8")

folder = COLLECT(
    program(cli, "lootpath-cli", console=True),
    # The folder takes its settings from the last program. The Finder passes files as events, not as arguments.
    program(window, "lootpath", console=False, argv_emulation=MAC),
    files,
    [("NOTICES.txt", str(WORK / "NOTICES.txt"), "DATA")],
    name="lootpath",
)

if MAC:
    FILE_TYPE = "app.lootpath.puzzles"
    BUNDLE(
        folder,
        name="Lootpath.app",
        icon=ICON,
        bundle_identifier="app.lootpath",
        version=version("lootpath"),
        info_plist={
            "CFBundleExecutable": "lootpath",
            "CFBundleLocalizations": ["en", "ko"],
            "LSBackgroundOnly": False,
            "NSHighResolutionCapable": True,
            "CFBundleDocumentTypes": [
                {"CFBundleTypeName": "Lootpath puzzles", "CFBundleTypeRole": "Editor", "LSItemContentTypes": [FILE_TYPE]}
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": FILE_TYPE,
                    "UTTypeDescription": "Lootpath puzzles",
                    "UTTypeConformsTo": ["public.json"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["lootpath"]},
                }
            ],
        },
    )
