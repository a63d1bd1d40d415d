"""install, uninstall and doctor with a real LibreOffice."""

import os
import venv
import zipfile
from io import BytesIO

import pytest
from support.engines.calc_user import User

from xlfuncs.hosts.calc import extension, installer

pytestmark = pytest.mark.slow


@pytest.fixture
def user(libreoffice, calc_with_functions):
    with User(libreoffice[1]) as user:
        yield user


def test_from_install_to_uninstall(user):
    code, output = user.run("doctor", "calc")
    assert code == 1 and "BROKEN  Extension: not installed" in output

    # LibreOffice breaks if it sees an active virtual environment.
    venv.create(user.home / "venv")
    active = {"PATH": os.pathsep.join([str(user.home / "venv" / "bin"), os.environ["PATH"]])}
    for _ in range(2):
        code, output = user.run("install", "calc", **active)
        assert code == 0 and "Restart LibreOffice" in output
    code, output = user.run("doctor", "calc", **active)
    assert code == 0 and "ok      Calc: PERFRATING's example gives 1940" in output

    with (user.package / "errors.py").open("a") as upgraded:
        upgraded.write("# A later release\n")
    code, output = user.run("doctor", "calc")
    assert code == 1 and f"Extension: {extension.version()}, but this package makes" in output

    assert user.run("uninstall", "calc") == (0, "Removed the extension. Restart LibreOffice.\n")
    code, output = user.run("uninstall", "calc")
    assert code == 0 and "not installed" in output


def test_doctor_sees_an_extension_that_does_not_answer(user):
    assert user.run("install", "calc")[0] == 0
    (damaged,) = user.profile.rglob("pythonpath/xlfuncs/functions/totals.py")
    damaged.write_text("raise ImportError")
    code, output = user.run("doctor", "calc")
    assert code == 1 and "BROKEN  Calc:" in output


def test_without_libreoffice_the_message_says_where_to_get_it(run, monkeypatch):
    monkeypatch.setattr(installer.shutil, "which", lambda *_, **__: None)
    for command, right in (("install", 2), ("uninstall", 2), ("doctor", 1)):
        code, *said = run(command, "calc")
        assert code == right and "libreoffice.org" in "".join(said)


def test_an_old_libreoffice_is_reported(run, monkeypatch):
    monkeypatch.setattr(installer, "_program", str)
    monkeypatch.setattr(installer, "_run", lambda _: "LibreOffice 7.4.7.2 40(Build:2)")
    assert "LibreOffice: 7.4.7.2. Before 25.2" in run("doctor", "calc")[1]


def test_each_build_is_the_same_and_holds_no_compiled_files():
    content = extension.build()
    assert content == extension.build()
    names = zipfile.ZipFile(BytesIO(content)).namelist()
    assert "pythonpath/xlfuncs/rating/tables.py" in names and "pyc" not in "".join(names)
