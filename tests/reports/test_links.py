"""A workbook that Excel 365 saved with a link to the add-in, saved again by openpyxl."""

from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

import openpyxl
import pytest
from openpyxl.packaging.relationship import Relationship
from openpyxl.workbook.external_link.external import ExternalLink

from xlfuncs import write_report
from xlfuncs.reports.xlsx.sheet_writer import mend_links
from xlfuncs.workbook.example import example

RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
LINK_PART = "xl/externalLinks/externalLink1.xml"
ADDRESSES_PART = "xl/externalLinks/_rels/externalLink1.xml.rels"
LINK = f"""\
<externalLink xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"
 xmlns:xxl21="http://schemas.microsoft.com/office/spreadsheetml/2021/extlinks2021">
<externalBook xmlns:r="{RELATIONSHIPS}" r:id="rId1">
<xxl21:alternateUrls><xxl21:absoluteUrl r:id="rId2"/></xxl21:alternateUrls>
<definedNames><definedName name="PERFRATING"/></definedNames>
</externalBook></externalLink>"""
ADDRESSES = {"rId1": "xlfuncs.xlam", "rId2": r"file:///C:\XLSTART\xlfuncs.xlam"}


def saved(book):
    content = BytesIO()
    book.save(content)
    return content


def linked_workbook(order=("rId2", "rId1")):
    """An imitation of Excel's file, loaded. `order` is that of the link's two addresses."""
    book = openpyxl.Workbook()
    book.active["A1"] = "=[1]!PERFRATING(1700,4,5)"
    placeholder = ExternalLink()
    placeholder.file_link = Relationship(type="externalLinkPath", Target="")
    book._external_links.append(placeholder)
    addresses = "".join(
        f'<Relationship Id="{key}" Type="{RELATIONSHIPS}/externalLinkPath" '
        f'Target="{ADDRESSES[key]}" TargetMode="External"/>'
        for key in order
    )
    as_excel_writes = {
        LINK_PART: LINK,
        ADDRESSES_PART: "<Relationships "
        f'xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{addresses}'
        "</Relationships>",
    }
    content = BytesIO()
    with ZipFile(saved(book)) as plain, ZipFile(content, "w") as imitation:
        for name in plain.namelist():
            imitation.writestr(name, as_excel_writes.get(name) or plain.read(name))
    return openpyxl.load_workbook(content)


def address_once_saved(book):
    """Where the saved link leads, or None if it names an address that the file lacks."""
    with ZipFile(saved(book)) as archive:
        (linked,) = ElementTree.fromstring(archive.read(LINK_PART))
        addresses = ElementTree.fromstring(archive.read(ADDRESSES_PART))
    targets = {address.get("Id"): address.get("Target") for address in addresses}
    return targets.get(linked.get(f"{{{RELATIONSHIPS}}}id"))


def test_openpyxl_alone_breaks_the_link():
    assert address_once_saved(linked_workbook()) is None


@pytest.mark.parametrize("order", [("rId2", "rId1"), ("rId1", "rId2"), ("rId1",)])
def test_a_mended_link_leads_to_the_add_in(order):
    book = linked_workbook(order)
    mend_links(book)
    assert address_once_saved(book) == ADDRESSES[order[0]]
    assert book.active["A1"].value == "=[1]!PERFRATING(1700,4,5)"


def test_adding_a_report_mends_the_link():
    book = linked_workbook()
    write_report(example(), book)
    assert address_once_saved(book) == ADDRESSES["rId2"]
