"""Prints the window's text as a Qt Linguist file, for translating.

Qt's lupdate would miss the text in tables (tools, fields, actions, hints), which is plain string
literals because core has no Qt. All of it is looked up in one context.
"""

import ast
import re
import sys
import xml.etree.ElementTree as xml
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SOURCES = ["app/actions", "app/files", "app/window", "core/edit", "core/level", "widgets"]
STRING = r'"(?:[^"\\\n]|\\.)*"'
# Comments, includes, raw strings and characters are matched so that they are skipped.
TOKEN = re.compile(
    rf"""//.*|#include.*|R"\((?s:.*?)\)"|'(?:[^'\\]|\\.)'|(?P<text>{STRING}(?:\s*{STRING})*)"""
)


def texts_in(source):
    for token in TOKEN.finditer(source):
        if token["text"]:
            text = "".join(map(ast.literal_eval, re.findall(STRING, token["text"])))
            # File names, ids and format strings are not for people.
            if re.search("[a-z]{2}", text) and not re.search(r"[{}]|\w[._:]\w", text):
                yield text


def main():
    paths = (path for folder in SOURCES for path in (ROOT / folder).rglob("*"))
    files = [path for path in paths if path.suffix in (".cpp", ".h")]
    texts = {text for path in files for text in texts_in(path.read_text(encoding="utf-8"))}
    root = xml.Element("TS", version="2.1")
    context = xml.SubElement(root, "context")
    xml.SubElement(context, "name").text = "stile::Ui"
    for text in sorted(texts):
        message = xml.SubElement(context, "message")
        xml.SubElement(message, "source").text = text
        xml.SubElement(message, "translation", type="unfinished")
    xml.indent(root)
    xml.ElementTree(root).write(sys.stdout.buffer, encoding="utf-8", xml_declaration=True)


main()
