"""The .oxt for LibreOffice Calc: the package itself, and what Calc must know of its functions."""

import hashlib
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import xlfuncs
from xlfuncs.functions import FUNCTIONS
from xlfuncs.functions.declaration import Function
from xlfuncs.hosts.calc.calls import INTERFACE, SERVICE, method_name

IDENTIFIER = "org.xlfuncs.calc"

_PACKAGE = Path(xlfuncs.__file__).parent
_XML = '<?xml version="1.0" encoding="UTF-8"?>\n'
_MEDIA_TYPES = {
    # Calc reads an interface from plain text, so no SDK is needed to compile it.
    "functions.idl": "uno-typelibrary;type=RDB",
    "CalcAddIns.xcu": "configuration-data",
    "xlfuncs_calc.py": "uno-component;type=Python",
}


def build() -> bytes:
    files = _files()
    files["description.xml"] = _description(_version_of(files)).encode()
    content = BytesIO()
    with ZipFile(content, "w") as archive:
        for name, data in files.items():
            entry = ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, ZIP_DEFLATED)
    return content.getvalue()


def version() -> str:
    """The version of the extension that `build` makes."""
    return _version_of(_files())


def _version_of(files: dict[str, bytes]) -> str:
    """The package's version and a checksum, since a copy of the repository may lie between two."""
    checksum = hashlib.sha256(b"".join(files.values())).hexdigest()
    return f"{xlfuncs.__version__}.{int(checksum, 16) % 1_000_000}"


def _files() -> dict[str, bytes]:
    files = {
        "META-INF/manifest.xml": _manifest().encode(),
        "functions.idl": "\n".join(_interface()).encode(),
        "CalcAddIns.xcu": _help().encode(),
        "xlfuncs_calc.py": Path(__file__).with_name("component.py").read_bytes(),
    }
    for name in sorted(path.relative_to(_PACKAGE).as_posix() for path in _PACKAGE.rglob("*.py")):
        files[f"pythonpath/xlfuncs/{name}"] = (_PACKAGE / name).read_bytes()
    return files


def _manifest() -> str:
    entries = "".join(
        f'<manifest:file-entry manifest:full-path="{name}" '
        f'manifest:media-type="application/vnd.sun.star.{kind}"/>\n'
        for name, kind in _MEDIA_TYPES.items()
    )
    return (
        f'{_XML}<manifest:manifest xmlns:manifest="http://openoffice.org/2001/manifest">\n'
        f"{entries}</manifest:manifest>\n"
    )


def _description(version: str) -> str:
    return (
        f'{_XML}<description xmlns="http://openoffice.org/extensions/description/2006">\n'
        f'<identifier value="{IDENTIFIER}"/>\n<version value="{version}"/>\n'
        '<display-name><name lang="en">xlfuncs: chess rating functions</name></display-name>\n'
        "</description>\n"
    )


def _parameter(index: int) -> str:
    """An argument's name in the interface, where many words are reserved."""
    return f"argument{index}"


def _interface() -> Iterator[str]:
    *modules, name = INTERFACE.split(".")
    yield from (f"module {module} {{" for module in modules)
    yield f"interface {name} {{"
    for function in FUNCTIONS.values():
        # Only `any` takes both a value and a range, and may be left out.
        parameters = (f"[in] any {_parameter(at)}" for at in range(len(function.arguments)))
        result = "sequence< sequence<any> >" if function.gives_table else "any"
        yield f"    {result} {method_name(function)}({', '.join(parameters)});"
    yield "};" * (len(modules) + 1) + "\n"


def _help() -> str:
    functions = "".join(map(_function_help, FUNCTIONS.values()))
    service = _node(SERVICE, f'<node oor:name="AddInFunctions">\n{functions}</node>')
    return (
        f'{_XML}<oor:component-data xmlns:oor="http://openoffice.org/2001/registry" '
        'oor:name="CalcAddIns" oor:package="org.openoffice.Office">\n'
        f'<node oor:name="AddInInfo">\n{service}</node>\n</oor:component-data>\n'
    )


def _function_help(function: Function) -> str:
    arguments = "".join(
        _node(_parameter(at), _texts(DisplayName=each.name, Description=each.help))
        for at, each in enumerate(function.arguments)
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
