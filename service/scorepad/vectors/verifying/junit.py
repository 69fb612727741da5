"""A verdict as JUnit XML, with a test case for each rule."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from scorepad.english import counted
from scorepad.vectors.verifying.report import NOTHING_TESTED, breakdown_lines, failure_lines
from scorepad.vectors.verifying.verdict import Verdict


def junit_xml(verdict: Verdict) -> bytes:
    variant, root = verdict.variant, Element("testsuites")
    suite = SubElement(root, "testsuite", name=f"scorepad verify {variant.id}")

    def case(name: str) -> Element:
        return SubElement(suite, "testcase", classname=variant.id, name=name)

    for rule in dict.fromkeys([*verdict.tested, *verdict.broken]):
        tested = case(rule)
        if broken := verdict.broken.get(rule):
            message = f"{counted(broken.lines, 'line')} failed. {broken.smallest.mismatches[0]}"
            SubElement(tested, "failure", message=message).text = "\n".join(failure_lines(variant, rule, broken))
    for kind in verdict.lines:
        if kind in verdict.skipped:
            SubElement(case(f"{kind} lines"), "skipped", message="The scorer does not do this kind of line.")
    if verdict.breakdown or verdict.is_empty:
        lines = breakdown_lines(verdict) or [NOTHING_TESTED]
        SubElement(case("the scorer runs"), "error", message=lines[0]).text = "\n".join(lines)

    counts = {"tests": ".", "failures": "failure", "errors": "error", "skipped": "skipped"}
    for name, child in counts.items():
        root.attrib[name] = suite.attrib[name] = str(len(suite.findall(f"testcase/{child}")))
    indent(root)
    xml: bytes = tostring(root, encoding="utf-8", xml_declaration=True)
    return xml + b"\n"
