"""The .oxt for LibreOffice Calc: the package itself, and what Calc must know of its functions."""

import hashlib
from io import BytesIO
from pathlib import Path
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import xlfuncs
from xlfuncs.functions import FUNCTIONS
from xlfuncs.functions.calling.declaration import Argument, Function, Shape
from xlfuncs.hosts.calc.calls import INTERFACE, SERVICE, method_name
from xlfuncs.hosts.calc.engine_files import engine_files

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
