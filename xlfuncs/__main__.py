import sys

from xlfuncs.cli import start

sys.exit(start())
