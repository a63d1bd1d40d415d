"""The .xlam: xlwings' empty add-in, with our modules in place of its own.

xlwings' module must go. It takes the interpreter from the active workbook, and a formula in any
workbook could call its RunPython.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory
from xml.sax.saxutils import escape
from zipfile import ZipFile

from pyopenvba import ExcelFile, VBAModuleKind

import xlfuncs
from xlfuncs.errors import InputError
from xlfuncs.functions import CATEGORY, FUNCTIONS
from xlfuncs.functions.calling.declaration import Argument, Function
from xlfuncs.hosts.excel import config
from xlfuncs.values.cells import ERRORS

#: Excel saves a call as a link to the add-in, so this name may never change.
FILE_NAME = "xlfuncs.xlam"

#: How the module of a workbook or of a sheet begins.
_DOCUMENT_MODULE = 'Attribute VB_Base = "0{000208'


@dataclass(frozen=True)
class Build:
    """One build of the add-in: what it was made from, and its code."""

    version: str
    xlwings: str
    #: For 32-bit and for 64-bit Excel.
    dlls: frozenset[str]
    code: str

    def __str__(self) -> str:
        return f"xlfuncs {self.version} with xlwings {self.xlwings}"


def build() -> bytes:
    """The content of the .xlam, which is the same on every build."""
    content = BytesIO()
    with ZipFile(BytesIO(_with_our_modules())) as plain, ZipFile(content, "w") as xlam:
        for entry in plain.infolist():
            part = plain.read(entry)
            if entry.filename == "xl/workbook.xml":
                part = with_wizard_help(part.decode()).encode()
            elif entry.filename == "xl/vbaProject.bin":
                part = part.replace(b'Name="MyAddin"', b'Name="xlfuncs"')
            xlam.writestr(entry, part)
    return content.getvalue()


def _with_our_modules() -> bytes:
    with ExcelFile(_template()) as book, TemporaryDirectory() as folder:
        ours = vba_sources(book.get_module("xlwings"))
        project = book.vba_project()
        # pyOpenVBA cannot rename a project, so this and `build` put in a name of the same length.
        project.dir_raw = project.dir_raw.replace(b"MyAddin", b"xlfuncs")
        for name, code in book.vba_modules().items():
            if _DOCUMENT_MODULE not in code:
                project.delete_module(name)
        for name, code in ours.items():
            if name in book.module_names():
                book.set_module(name, code)
            else:
                kind = VBAModuleKind.standard if name == WRAPPERS else VBAModuleKind.other
                project.add_module(name, code, kind=kind)
        path = Path(folder, FILE_NAME)
        book.save(path)
        return path.read_bytes()


def read_build(xlam: bytes) -> Build | None:
    """The build that an .xlam holds, or None if it is not a whole add-in of ours."""
    with TemporaryDirectory() as folder:
        path = Path(folder, FILE_NAME)
        path.write_bytes(xlam)
        try:
            with ExcelFile(path) as book:
                code = "".join(book.vba_modules().values())
        except Exception:  # A damaged file can fail in any of three nested formats.
            return None
    version = re.search(r"Made by xlfuncs (\S+)", code)
    dlls = list(re.finditer(r'"(?P<name>xlwings\d\d-(?P<version>[^"]+)\.dll)"', code))
    if not version or not dlls:
        return None
    return Build(version[1], dlls[0]["version"], frozenset(dll["name"] for dll in dlls), code)


def _template() -> Path:
    """xlwings' empty add-in. xlwings is not imported, so `doctor` still runs if it is broken."""
    spec = find_spec("xlwings")
    if spec and spec.origin:
        path = Path(spec.origin).with_name("quickstart_addin.xlam")
        if path.is_file():
            return path
    raise InputError(f"xlwings is missing, or lacks its add-in. {REINSTALL}")


# The add-in's VBA: the templates in `vba/`, filled in from the declarations and from xlwings.

#: The one ordinary module, and so all that a formula can call.
WRAPPERS = "Functions"
REINSTALL = 'Run: python -m pip install --force-reinstall "xlwings<0.38"'

_DECLARE = r'Declare PtrSafe Function XLPyDLLActivateAuto Lib "(xlwings{bits}-[^"]+)".* As Long'


def vba_sources(xlwings_vba: str) -> dict[str, str]:
    """Each module's code by name. `xlwings_vba` is xlwings' own module, which declares its DLL."""
    fields = {
        **_dll_fields(xlwings_vba),
        "folder": config.FOLDER_NAME,
        "config": config.CONFIG_NAME,
        "script_key": config.SCRIPT_KEY,
        "interpreter_key": config.INTERPRETER_KEY,
        "dll_key": config.DLL_KEY,
        "flag": config.PYTHON_FLAG,
        "function_names": " ".join(FUNCTIONS),
        # The low half of an error's number in COM is its number in VBA.
        "error_cases": "\n".join(
            f'        Case "{text}": WithRealError = CVErr({number & 0xFFFF})'
            for number, text in ERRORS.items()
        ),
    }
    modules = {
        path.stem: Template(path.read_text("ascii")).substitute(fields)
        for path in sorted(Path(__file__).with_name("vba").glob("*.cls"))
    }
    modules[WRAPPERS] = "\n".join(_wrappers())
    return {name: code.replace("\n", "\r\n") for name, code in modules.items()}


def _dll_fields(xlwings_vba: str) -> dict[str, str]:
    """The name of each DLL, and the line with which xlwings declares it."""
    fields: dict[str, str] = {}
    for bits in (32, 64):
        declaration = re.search(_DECLARE.format(bits=bits), xlwings_vba)
        if not declaration:
            raise InputError(f"this xlwings starts Python in an unknown way. {REINSTALL}")
        fields[f"declare{bits}"] = declaration[0]
        fields[f"dll{bits}"] = declaration[1]
    return fields


def _wrappers() -> Iterator[str]:
    """The lines of the module that has a VBA function for each of ours."""
    yield f"' Made by xlfuncs {xlfuncs.__version__}"
    yield "Option Explicit\n\nPrivate mCalls As New Calls\n"
    for function in FUNCTIONS.values():
        declared = ", ".join(_parameter(function, argument) for argument in function.arguments)
        passed = ", ".join(_name(function, argument) for argument in function.arguments)
        yield f"Public Function {function.name}({declared})"
        yield from wizard_attributes(function)
        yield f'    {function.name} = mCalls.Answer("{function.name}", {passed})'
        yield "End Function\n"


def _parameter(function: Function, argument: Argument) -> str:
    name = _name(function, argument)
    return name if argument.required else f"Optional {name}"


def _name(function: Function, argument: Argument) -> str:
    """The argument's name in VBA, where it may not be that of its function."""
    return f"the_{argument.name}" if argument.name.upper() == function.name else argument.name


# The help that Excel's function wizard shows, in the form in which Excel saves it.
#
# A function's description and category stand in its VBA, as attributes. The category's name and the
# arguments' help stand in the workbook's own XML. VBA could set all this at each start, with
# MacroOptions, but Excel often refuses that to an add-in.

#: Categories have numbers, and ours comes after Excel's own.
_BUILT_IN_CATEGORIES = 19
_ARGUMENT_HELP_EXTENSION = (
    '<ext uri="{8193D73E-4604-4355-AFF4-8A2333D13BE4}" '
    'xmlns:x14="http://schemas.microsoft.com/office/spreadsheetml/2009/9/main">'
)


def wizard_attributes(function: Function) -> list[str]:
    """The lines that follow the first line of the function's VBA."""
    description = function.help.replace('"', '""')
    category = _BUILT_IN_CATEGORIES + 1
    return [
        f'Attribute {function.name}.VB_Description = "{description}"',
        rf'Attribute {function.name}.VB_ProcData.VB_Invoke_Func = " \n{category}"',
    ]


def with_wizard_help(workbook_xml: str) -> str:
    """The XML of xlwings' empty add-in, with our category and the help of every argument."""
    category = (
        f'<functionGroups builtInGroupCount="{_BUILT_IN_CATEGORIES}">'
        f'<functionGroup name="{CATEGORY}"/></functionGroups>'
    )
    functions = "".join(map(_argument_help, FUNCTIONS.values()))
    extension = f"{_ARGUMENT_HELP_EXTENSION}<x14:definedNames>{functions}</x14:definedNames></ext>"
    with_category = workbook_xml.replace("</sheets>", f"</sheets>{category}")
    return with_category.replace("</extLst>", f"{extension}</extLst>")


def _argument_help(function: Function) -> str:
    descriptions = "".join(
        f'<x14:argumentDescription index="{index}">{escape(argument.help)}'
        "</x14:argumentDescription>"
        for index, argument in enumerate(function.arguments)
    )
    return (
        f'<x14:definedName name="{function.name}">'
        f'<x14:argumentDescriptions count="{len(function.arguments)}">{descriptions}'
        "</x14:argumentDescriptions></x14:definedName>"
    )
