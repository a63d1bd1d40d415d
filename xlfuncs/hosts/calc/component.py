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
from xlfuncs.functions.declaration import Function
from xlfuncs.hosts.calc.calls import SERVICE, Rows, answer, method_name

_SERVICES = (SERVICE, "com.sun.star.sheet.AddIn")
_BY_METHOD = {method_name(function): function for function in FUNCTIONS.values()}
_ENGLISH = Locale("en", "US", "")


class AddIn(unohelper.Base, XAddIn, XCompatibilityNames, XServiceName, XServiceInfo):  # type: ignore[misc]
    """The methods are those that the interfaces ask for. Names are the same in every language."""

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


class _Array(unohelper.Base, XVolatileResult):  # type: ignore[misc]
    """Several answers from a function that mostly gives one.

    Such a function must return `any`: text in an array, even of one cell, equals no other text in
    Calc. Python cannot return an array as `any`, but it can send one to a listener.
    """

    def __init__(self, rows: Rows) -> None:
        self._rows = rows

    def addResultListener(self, listener: Any) -> None:
        listener.modified(ResultEvent(Source=self, Value=uno.Any("[][]any", self._rows)))
        self._rows = ()

    def removeResultListener(self, _listener: object) -> None:
        """No listener is kept."""


def _method(function: Function) -> Callable[..., object]:
    def method(_self: AddIn, *given: object) -> object:
        result = answer(function, given)
        return _Array(result) if isinstance(result, tuple) and not function.gives_table else result

    return method


def _create(_context: object) -> object:
    # Imported late: while it is installed for all users, LibreOffice does not know it yet.
    from org.xlfuncs import XFunctions

    methods = {name: _method(function) for name, function in _BY_METHOD.items()}
    return type("Functions", (AddIn, XFunctions), methods)()


g_ImplementationHelper = unohelper.ImplementationHelper()
g_ImplementationHelper.addImplementation(_create, SERVICE, _SERVICES)
