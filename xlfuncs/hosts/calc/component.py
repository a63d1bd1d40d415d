"""What LibreOffice loads from the .oxt. It runs in LibreOffice's Python, and only there."""

import sys
from pathlib import Path

if sys.version_info < (3, 10):  # noqa: UP036
    raise RuntimeError("xlfuncs needs Python 3.10, which LibreOffice has from version 25.2")

# LibreOffice puts this folder last, behind any other xlfuncs that its Python can see.
sys.path.insert(0, str(Path(__file__).with_name("pythonpath")))

from collections.abc import Callable
from typing import Any

import uno
import unohelper
from com.sun.star.lang import Locale, XServiceInfo, XServiceName
from com.sun.star.sheet import (
    LocalizedName,
    ResultEvent,
    XAddIn,
    XCompatibilityNames,
    XVolatileResult,
)

from xlfuncs.functions import FUNCTIONS
from xlfuncs.functions.calling.declaration import Function
from xlfuncs.hosts.calc.calls import SERVICE, CalcRows, answer, method_name

_SERVICES = (SERVICE, "com.sun.star.sheet.AddIn")
_BY_METHOD = {method_name(function): function for function in FUNCTIONS.values()}
_ENGLISH = Locale("en", "US", "")


class CalcAddIn(unohelper.Base, XAddIn, XCompatibilityNames, XServiceName, XServiceInfo):  # type: ignore[misc]
    """What Calc asks every add-in: its name, and the names and help of its functions.

    LibreOffice's interfaces spell the methods. Our names are the same in every language.
    """

    _locale: object = _ENGLISH

    def getServiceName(self) -> str:
        return SERVICE

    getImplementationName = getServiceName

    def getSupportedServiceNames(self) -> tuple[str, ...]:
        return _SERVICES

    def supportsService(self, name: str) -> bool:
        return name in _SERVICES

    def setLocale(self, locale: object) -> None:
        self._locale = locale

    def getLocale(self) -> object:
        return self._locale

    def getProgrammaticFuntionName(self, name: str) -> str:
        return method_name(FUNCTIONS[name]) if name in FUNCTIONS else ""

    def getDisplayFunctionName(self, method: str) -> str:
        return _BY_METHOD[method].name

    def getFunctionDescription(self, method: str) -> str:
        return _BY_METHOD[method].help

    def getDisplayArgumentName(self, method: str, index: int) -> str:
        return _BY_METHOD[method].arguments[index].name

    def getArgumentDescription(self, method: str, index: int) -> str:
        return _BY_METHOD[method].arguments[index].help

    def getProgrammaticCategoryName(self, _method: str) -> str:
        return "Add-In"

    getDisplayCategoryName = getProgrammaticCategoryName

    def getCompatibilityNames(self, method: str) -> tuple[object, ...]:
        return (LocalizedName(_ENGLISH, _BY_METHOD[method].name),)


class _SeveralAnswers(unohelper.Base, XVolatileResult):  # type: ignore[misc]
    """Several answers from a function that mostly gives one.

    Such a function must return `any`: text in an array, even of one cell, equals no other text in
    Calc. Python cannot return an array as `any`, but it can send one to a listener.
    """

    def __init__(self, rows: CalcRows) -> None:
        self._rows = rows

    def addResultListener(self, listener: Any) -> None:
        listener.modified(ResultEvent(Source=self, Value=uno.Any("[][]any", self._rows)))
        self._rows = ()

    def removeResultListener(self, _listener: object) -> None:
        """No listener is kept."""


def _method(function: Function) -> Callable[..., object]:
    """The method through which Calc calls the function."""

    def method(_self: CalcAddIn, *given: object) -> object:
        result = answer(function, given)
        if isinstance(result, tuple) and not function.gives_table:
            return _SeveralAnswers(result)
        return result

    return method


def _create(_context: object) -> object:
    """The add-in, as an instance of a class that has a method for each function."""
    # Imported late: while it is installed for all users, LibreOffice does not know it yet.
    from org.xlfuncs import XFunctions

    methods = {name: _method(function) for name, function in _BY_METHOD.items()}
    with_functions = type("Functions", (CalcAddIn, XFunctions), methods)
    return with_functions()


# LibreOffice looks for this name.
g_ImplementationHelper = unohelper.ImplementationHelper()
g_ImplementationHelper.addImplementation(_create, SERVICE, _SERVICES)
