"""Print each place where the schema rejects one of the scenario files."""

import json
import sys
from pathlib import Path

import jsonschema
import yaml  # type: ignore[import]


def main(schema_file: str, scenario_files: list[str]) -> None:
    schema = json.loads(Path(schema_file).read_text(encoding="utf-8"))
    jsonschema.Draft7Validator.check_schema(schema)
    validator = jsonschema.Draft7Validator(schema)
    for name in scenario_files:
        scenario = yaml.safe_load(Path(name).read_text(encoding="utf-8"))
        for error in validator.iter_errors(scenario):
            print(f"{Path(name).name}: {'.'.join(map(str, error.absolute_path))}")


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
