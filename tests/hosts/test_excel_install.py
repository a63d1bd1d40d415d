"""install, uninstall and doctor for Excel, in folders that stand for a Windows user's.

tests/hosts/wine/ runs the same commands with Windows Python.
"""

import os
import re
import sys

import pytest
import xlwings
from support import ROOT

import xlfuncs
from xlfuncs.cli import hosts
from xlfuncs.hosts.excel import addin, config, installer, start

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Python is stood in for by a shell script")


class Computer:
    def __init__(self, root):
        self.root = root
        self.xlam = root / "roaming/Microsoft/Excel/XLSTART/xlfuncs.xlam"
        self.config = root / "A B/.xlfuncs/xlfuncs.conf"
        self.python = root / "venv/Scripts/python.exe"
        self.dlls = [root / f"venv/xlwings{bits}-{xlwings.__version__}.dll" for bits in (32, 64)]
        self.python.parent.mkdir(parents=True)
        self.python.write_text(f"#!/bin/sh\necho {xlwings.__version__}\n")
        self.python.chmod(0o755)
        for dll in self.dlls:
            dll.touch()

    def files(self):
        return {path: path.read_bytes() for path in self.root.rglob("*") if path.is_file()}


@pytest.fixture
def computer(tmp_path, monkeypatch):
    computer = Computer(tmp_path)
    monkeypatch.setattr(hosts, "_is_windows", lambda: True)
    monkeypatch.setattr(sys, "executable", str(computer.python))
    monkeypatch.setattr(sys, "prefix", str(tmp_path / "venv"))
    monkeypatch.setenv("APPDATA", str(tmp_path / "roaming"))
    monkeypatch.setenv("USERPROFILE", str(tmp_path / "A B"))
    return computer


def test_install_places_the_add_in_and_points_it_at_this_python(run, computer):
    code, output, _ = run("install", "excel")
    assert code == 0 and "Restart Excel" in output
    assert computer.xlam.read_bytes() == addin.build()
    assert computer.config.read_bytes().startswith(
        f'"INTERPRETER_WIN","{computer.python}"\r\n'.encode()
    )
    code, output, _ = run("doctor", "excel")
    links = [line.split()[1] for line in output.splitlines() if line.startswith("ok")]
    assert (code, links) == (0, ["Add-in:", "Config:", "Python:", "xlwings:", "DLL:"])


def test_installing_again_writes_nothing_so_excel_may_be_open(run, computer, monkeypatch):
    run("install", "excel")
    monkeypatch.setattr(installer, "write_whole", None)
    assert run("install", "excel")[0] == 0


def test_uninstall_removes_only_what_install_put_there(run, computer):
    for theirs in (computer.xlam.with_name("PERSONAL.XLSB"), computer.config.with_name("notes")):
        theirs.parent.mkdir(parents=True)
        theirs.write_text("mine")
    before = computer.files()
    run("install", "excel")
    assert run("uninstall", "excel")[0] == 0
    assert computer.files() == before
    assert run("uninstall", "excel")[:2] == (0, "The add-in for Excel is not installed.\n")


def test_the_dlls_of_pip_install_user_are_found(run, computer, monkeypatch):
    monkeypatch.setattr(installer.site, "getuserbase", lambda: str(computer.root))
    for dll in computer.dlls:
        dll.rename(computer.root / dll.name)
    assert run("install", "excel")[0] == 0
    assert f'"DLL_FOLDER","{computer.root}"' in computer.config.read_text()


def older(computer):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(xlfuncs, "__version__", "0.0.1")
        computer.xlam.write_bytes(addin.build())


def another_python(computer):
    other = computer.root / "other.exe"
    other.symlink_to(computer.python)
    computer.config.write_text(
        computer.config.read_text().replace(str(computer.python), str(other))
    )


@pytest.mark.parametrize(
    ("damage", "state"),
    [
        (lambda computer: computer.xlam.unlink(), "Add-in: there is no"),
        (
            lambda computer: computer.xlam.write_bytes(computer.xlam.read_bytes()[:9000]),
            "is damaged",
        ),
        (older, "Add-in: xlfuncs 0.0.1 with xlwings"),
        (lambda computer: computer.config.unlink(), "Config:"),
        (lambda computer: computer.config.write_bytes(b"\xff\xfe\0"), "Config:"),
        (lambda computer: computer.config.with_name("start.py").unlink(), "Config:"),
        (
            lambda computer: computer.config.write_text(
                computer.config.read_text().replace(".exe", "")
            ),
            "is gone",
        ),
        (another_python, "Python: Excel uses"),
    ],
)
def test_doctor_names_the_broken_link_and_its_mend_works(run, computer, damage, state):
    run("install", "excel")
    damage(computer)
    code, output, _ = run("doctor", "excel")
    (broken,) = (line for line in output.splitlines() if line.startswith("BROKEN"))
    assert code == 1 and state in broken and "run: xlfuncs install excel" in output
    assert run("install", "excel")[0] == run("doctor", "excel")[0] == 0


@pytest.mark.parametrize(
    ("damage", "state"),
    [
        (lambda computer: computer.dlls[0].unlink(), f"has no xlwings32-{xlwings.__version__}.dll"),
        (
            lambda computer: computer.python.write_text("#!/bin/sh\necho No pywin32 >&2; exit 1"),
            "No pywin32",
        ),
        (lambda computer: computer.python.chmod(0o644), "does not start"),
    ],
)
@pytest.mark.parametrize("command", ["install", "doctor"])
def test_a_broken_xlwings_is_reported(run, computer, damage, state, command):
    run("install", "excel")
    damage(computer)
    code, output, _ = run(command, "excel")
    assert code == 1 and state in output and "pip install --force-reinstall" in output


def test_the_store_pythons_private_folder_is_reported(run, computer):
    private = computer.root / "Packages/PythonSoftwareFoundation.Python.3.12/LocalCache/Roaming"
    private.mkdir(parents=True)
    (computer.root / "roaming").symlink_to(private)
    code, output, _ = run("install", "excel")
    assert code == 1 and "python.org" in output


def test_a_name_that_xlwings_cannot_pass_on_is_refused_at_once(run, computer, monkeypatch):
    monkeypatch.setenv("USERPROFILE", str(computer.root / "$(x)"))
    code, _, notes = run("install", "excel")
    assert code == 2 and "$(x)" in notes and not computer.xlam.exists()


def test_a_profile_outside_the_code_page_goes_by_its_short_name(run, computer, monkeypatch):
    profile = computer.root / "李 偉"
    profile.mkdir()
    short = computer.root / "5B2D~1"
    short.symlink_to(profile)
    monkeypatch.setenv("USERPROFILE", str(profile))
    monkeypatch.setattr(config, "_code_page", lambda: "cp1252")
    monkeypatch.setattr(config, "_short_name", {profile: short.name}.get)
    assert run("install", "excel")[0] == run("doctor", "excel")[0] == 0
    assert config.settings()["SCRIPT"] == str(short / ".xlfuncs" / "start.py")

    # Windows can be set to keep no short names.
    monkeypatch.setattr(config, "_short_name", lambda path: path.name)
    code, _, notes = run("install", "excel")
    assert code == 2 and "李 偉: xlwings cannot" in notes and "Region settings" in notes


def test_the_variables_that_the_dll_garbles_are_mended(tmp_path, monkeypatch):
    garbled = {"USERPROFILE": "C:/Li ??", "TEMP": "C:/Li ??/Temp", "OTHER": "why?"}
    monkeypatch.setattr(os, "environ", garbled)
    start.mend_environment(tmp_path)
    assert garbled == {"USERPROFILE": str(tmp_path), "TEMP": f"{tmp_path}/Temp", "OTHER": "why?"}


@pytest.mark.parametrize(("platform", "kind"), [("win32", "32-bit"), ("win-arm64", "ARM64")])
@pytest.mark.parametrize(("command", "exit_code"), [("install", 2), ("doctor", 1)])
def test_a_python_without_dlls_is_named(
    run, computer, monkeypatch, platform, kind, command, exit_code
):
    monkeypatch.setattr(installer.sysconfig, "get_platform", lambda: platform)
    code, output, notes = run(command, "excel")
    assert code == exit_code and not computer.xlam.exists()
    assert f"this Python is the {kind} one" in output + notes and "(64-bit)" in output + notes


def test_the_file_to_double_click_suits_cmd():
    """tests/hosts/wine/run runs it."""
    content = (ROOT / "install-for-excel.cmd").read_bytes()
    assert content.isascii() and b"\n" not in content.replace(b"\r\n", b"")
    labels = set(re.findall(rb"(?m)^:(\w+)", content))
    assert labels == set(re.findall(rb"(?:goto |call :)(\w+)", content))


@pytest.mark.parametrize("words", [["install"], ["install", "excel"], ["doctor"]])
def test_a_mac_is_told_its_routes(run, monkeypatch, tmp_path, words):
    monkeypatch.setattr(sys, "platform", "darwin")
    code, output, _ = run(*words)
    assert code == 0 and "docs/install.md" in output
    assert not list(tmp_path.iterdir())


def test_the_steps_for_xlwings_lite_name_this_versions_file():
    named = re.findall(
        r"xlfuncs-(\S+)-py3-none-any\.whl", (ROOT / "docs/install.md").read_text("utf-8")
    )
    assert set(named) == {xlfuncs.__version__}


def test_addin_builds_either_kind_on_any_system(run, tmp_path):
    for name in ("a.xlam", "b.OXT"):
        assert run("addin", name) == (0, "", f"Wrote {name}.\n")
        assert (tmp_path / name).read_bytes().startswith(b"PK")
    code, _, notes = run("addin", "club.xlsx")
    assert code == 2 and ".xlam" in notes and not (tmp_path / "club.xlsx").exists()
