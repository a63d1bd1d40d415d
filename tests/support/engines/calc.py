"""LibreOffice Calc, through calc_server.py."""

import json
import os
import shutil
import subprocess
import sys
import uuid
from pathlib import Path


def find():
    """LibreOffice, and a Python that can drive it; or None."""
    program = shutil.which("soffice") or shutil.which("libreoffice")
    if not program:
        return None
    bundled = Path(program).resolve().with_name("python")
    for python in filter(None, map(shutil.which, (sys.executable, "/usr/bin/python3", bundled))):
        if subprocess.run([python, "-c", "import uno"], capture_output=True).returncode == 0:
            return program, python
    return None


class Calc:
    #: The file that is open.
    path = None

    def __init__(self, program, python, profile, display=""):
        """With a display, Calc has a window on it."""
        self._folder = Path(profile)
        self._server = subprocess.Popen(
            [
                python,
                "-I",
                str(Path(__file__).with_name("calc_server.py")),
                program,
                str(profile),
                display,
            ],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            # LibreOffice would take a virtual environment's Python for its own.
            env={**os.environ, "PATH": os.pathsep.join([os.defpath, os.environ["PATH"]])},
        )

    def open(self, path, recalculate=True):
        """Calc trusts stored results, so only a forced recalculation tests the formulas."""
        # A copy, since Calc leaves a lock beside what it opens, and refuses a locked file.
        copy = shutil.copy(path, self._folder / f"{uuid.uuid4().hex}{Path(path).suffix}")
        self._ask("open", copy, recalculate)
        self.path = Path(path)

    def __getattr__(self, method):
        return lambda *arguments: self._ask(method, *arguments)

    def _ask(self, *request):
        print(json.dumps(request, default=str), file=self._server.stdin, flush=True)
        answer = self._server.stdout.readline()
        assert answer, f"Calc stopped at {request}"
        return json.loads(answer)

    def quit(self):
        self._server.communicate(timeout=90)
