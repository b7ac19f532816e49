"""Usage: make-page.py TEMPLATE PROGRAM VERSION

Prints a man page, with its lists of commands and options taken from the program's --help.
"""
import os
import re
import subprocess
import sys

Options = dict[str, str]  # description by flags


def read_help(*command: str) -> str:
    english = {**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": "en"}
    return subprocess.check_output([*command, "--help"], env=english, encoding="utf-8")


def escape(text: str) -> str:
    text = text.replace("\\", r"\e").replace("-", r"\-")
    text = re.sub(r"[^\x00-\x7f]", lambda match: rf"\[u{ord(match[0]):04X}]", text)
    return re.sub(r"(?m)^[.']", r"\\&\g<0>", text)


def find_options(text: str) -> Options:
    return dict(re.findall(r"(?m)^  ((?:-\w, )?--\S+) +(.+)$", text))


def format_options(options: Options) -> str:
    return "".join(f".TP\n.B {escape(flags)}\n{escape(text)}\n" for flags, text in options.items())


def format_command(name: str, text: str, design: Options) -> str:
    usage, *paragraphs = text.strip().split("\n\n")
    page = f".SS {escape(name)}\n.B {escape(usage.splitlines()[1].strip())}\n"
    for paragraph in paragraphs:
        if not find_options(paragraph):
            page += ".PP\n" + "\n.br\n".join(escape(paragraph).splitlines()) + "\n"
    options = find_options(text)
    del options["-h, --help"]
    if design.items() <= options.items():
        options = {flags: options[flags] for flags in options if flags not in design}
        page += ".PP\nTakes the\n.BR \"DESIGN OPTIONS\" .\n"
    return page + format_options(options)


def describe_commands(program: str) -> dict[str, str]:
    listing = read_help(program).partition("Commands:\n")[2]
    helps = {name: read_help(program, name) for name in re.findall(r"(?m)^  ([a-z-]+)", listing)}
    in_sweep = find_options(helps["sweep"])
    design = {
        flags: text
        for flags, text in find_options(helps["analyse"]).items()
        if in_sweep.get(flags) == text and flags != "-h, --help"
    }
    commands = "".join(format_command(name, text, design) for name, text in helps.items())
    return {"COMMANDS": commands, "DESIGN_OPTIONS": format_options(design)}


def main(template: str, program: str, version: str) -> None:
    with open(template, encoding="utf-8") as file:
        page = file.read()
    program = os.path.abspath(program)
    if "@COMMANDS@" in page:
        parts = describe_commands(program)
    else:
        parts = {"OPTIONS": format_options(find_options(read_help(program)))}
    parts["VERSION"] = version
    print(re.sub(r"@([A-Z_]+)@", lambda match: parts[match[1]].rstrip(), page), end="")


main(*sys.argv[1:])
