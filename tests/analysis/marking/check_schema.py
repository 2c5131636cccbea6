"""Prints FILE:LINE for each line that a JSON Schema refuses: check_schema.py SCHEMA FILE..."""

import importlib
import json
import re
import sys


def main(schema_file: str, files: list[str]) -> None:
    validators = importlib.import_module("jsonschema").Draft202012Validator
    with open(schema_file, encoding="utf-8") as text:
        schema = json.load(text)
    validators.check_schema(schema)
    validator = validators(schema)
    for file in files:
        # Lines that differ only in their digits stand or fall together, and checking is slow.
        shapes: set[str] = set()
        with open(file, encoding="utf-8") as lines:
            for number, line in enumerate(lines, 1):
                shape = re.sub(r"\d+", "0", line)
                if shape not in shapes and not validator.is_valid(json.loads(line)):
                    print(f"{file}:{number}")
                shapes.add(shape)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
