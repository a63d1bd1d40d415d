"""The .oxt for LibreOffice Calc: the package itself, and what Calc must know of its functions."""

import hashlib
import re
from importlib import metadata
from io import BytesIO
from pathlib import Path
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import xlfuncs
from xlfuncs.errors import InputError
from xlfuncs.functions import FUNCTIONS
from xlfuncs.functions.calling.declaration import Argument, Function, Shape
from xlfuncs.hosts.calc.calls import INTERFACE, SERVICE, method_name

IDENTIFIER = "org.xlfuncs.calc"

_PACKAGE = Path(xlfuncs.__file__).parent
_XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
#: A zip entry holds its Unix permissions in the upper 16 bits.
_READABLE_BY_ALL = 0o644 << 16
_MEDIA_TYPES = {
    # Calc reads an interface from plain text, so no SDK is needed to compile it.
    "functions.idl": "uno-typelibrary;type=RDB",
    "CalcAddIns.xcu": "configuration-data",
    "xlfuncs_calc.py": "uno-component;type=Python",
}


def build() -> bytes:
    """The content of the .oxt, which is the same on every build."""
    files = _files()
    files["description.xml"] = _description(_version_of(files)).encode()
    content = BytesIO()
    with ZipFile(content, "w") as archive:
        for name, data in files.items():
            entry = ZipInfo(name)  # With a fixed date.
            entry.external_attr = _READABLE_BY_ALL
            archive.writestr(entry, data, ZIP_DEFLATED)
    return content.getvalue()


def version() -> str:
    """The version of the extension that `build` makes."""
    return _version_of(_files())


def _version_of(files: dict[str, bytes]) -> str:
    """The package's version and a checksum, which tells apart two copies of one version."""
    checksum = hashlib.sha256(b"".join(files.values())).hexdigest()
    return f"{xlfuncs.__version__}.{int(checksum, 16) % 1_000_000}"


def _files() -> dict[str, bytes]:
    """The content of each file in the .oxt, but for the description, which holds their checksum."""
    files = {
        "META-INF/manifest.xml": _manifest().encode(),
        "functions.idl": _interface().encode(),
        "CalcAddIns.xcu": _help().encode(),
        "xlfuncs_calc.py": Path(__file__).with_name("component.py").read_bytes(),
    }
    for name in sorted(path.relative_to(_PACKAGE).as_posix() for path in _PACKAGE.rglob("*.py")):
        files[f"pythonpath/xlfuncs/{name}"] = (_PACKAGE / name).read_bytes()
    return files | engine_files()


def _manifest() -> str:
    entries = "".join(
        f'<manifest:file-entry manifest:full-path="{name}" '
        f'manifest:media-type="application/vnd.sun.star.{kind}"/>\n'
        for name, kind in _MEDIA_TYPES.items()
    )
    return (
        f"{_XML_DECLARATION}"
        '<manifest:manifest xmlns:manifest="http://openoffice.org/2001/manifest">\n'
        f"{entries}</manifest:manifest>\n"
    )


def _description(version: str) -> str:
    return (
        f"{_XML_DECLARATION}"
        '<description xmlns="http://openoffice.org/extensions/description/2006">\n'
        f'<identifier value="{IDENTIFIER}"/>\n<version value="{version}"/>\n'
        '<display-name><name lang="en">xlfuncs: chess rating functions</name></display-name>\n'
        "</description>\n"
    )


def _parameter(index: int) -> str:
    """An argument's name in the interface, where many words are reserved."""
    return f"argument{index}"


def _interface() -> str:
    """The functions' signatures, in LibreOffice's interface language."""
    *modules, name = INTERFACE.split(".")
    methods = "".join(map(_signature, FUNCTIONS.values()))
    text = f"interface {name} {{\n{methods}}};"
    for module in reversed(modules):
        text = f"module {module} {{\n{text}}};"
    return f"{text}\n"


def _signature(function: Function) -> str:
    parameters = (
        f"[in] {_type(function, argument)} {_parameter(index)}"
        for index, argument in enumerate(function.arguments)
    )
    result = "sequence< sequence<any> >" if function.gives_table else "any"
    return f"    {result} {method_name(function)}({', '.join(parameters)});\n"


def _type(function: Function, argument: Argument) -> str:
    """The type in which Calc passes an argument.

    Only `any` takes a whole range, and may be left out. But it gets an empty cell as 0. A `string`
    gets that as "", and a number with all its digits. Calc then goes through a range itself, cell
    by cell, so the function's other values must be strings too, to keep in step.
    """
    tells_empty_from_zero = any(other.zero_counts for other in function.arguments)
    is_one_value = argument.required and argument.shape is Shape.VALUE
    return "string" if tells_empty_from_zero and is_one_value else "any"


def _help() -> str:
    """What the function wizard shows, as LibreOffice's configuration data."""
    functions = "".join(map(_function_help, FUNCTIONS.values()))
    service = _node(SERVICE, f'<node oor:name="AddInFunctions">\n{functions}</node>')
    return (
        f'{_XML_DECLARATION}<oor:component-data xmlns:oor="http://openoffice.org/2001/registry" '
        'oor:name="CalcAddIns" oor:package="org.openoffice.Office">\n'
        f'<node oor:name="AddInInfo">\n{service}</node>\n</oor:component-data>\n'
    )


def _function_help(function: Function) -> str:
    arguments = "".join(
        _node(_parameter(index), _texts(DisplayName=argument.name, Description=argument.help))
        for index, argument in enumerate(function.arguments)
    )
    # The compatibility name is the one that an .xlsx file holds.
    texts = _texts(
        DisplayName=function.name, Description=function.help, CompatibilityName=function.name
    )
    category = '<prop oor:name="Category"><value>Add-In</value></prop>\n'
    return _node(
        method_name(function), f'{texts}{category}<node oor:name="Parameters">\n{arguments}</node>'
    )


def _node(name: str, inside: str) -> str:
    return f'<node oor:name="{name}" oor:op="replace">\n{inside}</node>\n'


def _texts(**texts: str) -> str:
    return "".join(
        f'<prop oor:name="{name}"><value xml:lang="en-US">{escape(text)}</value></prop>\n'
        for name, text in texts.items()
    )


# The Swiss engine for the .oxt, copied with its licences from the packages that are installed.
#
# Gacrux goes in whole. It needs networkx, which is large, and whose newest versions have dropped
# the Python 3.10 of LibreOffice on Windows. But it uses only one algorithm of it. So that one
# module goes in, under another name and with our small Graph, and Gacrux's import is pointed at it.

_MATCHING = "xlfuncs_matching"
#: The lines with which networkx's module ties itself to the rest: imports and decorators.
_TIES_TO_NETWORKX = re.compile(r"^(import networkx|from networkx|@).*$", re.MULTILINE)


def engine_files() -> dict[str, bytes]:
    """The content of each file, by its name in the .oxt."""
    files = {}
    for name, source in _installed("gacrux", "gacrux/*.py").items():
        files[f"pythonpath/gacrux/{name}"] = source.replace(
            "import networkx as nx", f"import {_MATCHING} as nx"
        )
    (matching,) = _installed("networkx", "networkx/algorithms/matching.py").values()
    matching = _TIES_TO_NETWORKX.sub("", matching).replace("nx.Graph", "Graph")
    files[f"pythonpath/{_MATCHING}.py"] = f"from xlfuncs.hosts.calc.graph import Graph\n{matching}"
    for package in ("gacrux", "networkx"):
        files[f"licences/{package}.txt"] = "".join(_installed(package, "LICENSE*").values())
    return {name: text.encode() for name, text in sorted(files.items())}


def _installed(package: str, pattern: str) -> dict[str, str]:
    """The text of each of a package's files whose path ends like the pattern, by its name."""
    try:
        paths = [path for path in metadata.files(package) or () if path.match(pattern)]
    except metadata.PackageNotFoundError:
        paths = []
    if not paths:
        raise InputError(f"{package} is missing, or incomplete. Install xlfuncs again with pip")
    return {path.name: path.read_text("utf-8") for path in paths}
