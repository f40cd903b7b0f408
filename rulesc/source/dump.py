"""Writes rules out whole, as YAML that reads back the same."""

from typing import Any

import yaml

from rulesc.model.game import Json
from rulesc.source.scalars import fits_json, typed

_SHORT = 70


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        lines = data.split("\n")
        # PyYAML quotes only what YAML 1.1 would misread, which leaves out 08 and 1e3.
        is_plain = typed(data) == data and fits_json(data)
        if not is_plain or any(not line.isprintable() or line != line.rstrip() for line in lines):
            return self.represent_scalar("tag:yaml.org,2002:str", data, '"')
        return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if lines[1:] else None)

    def represent_dict(self, data: Any) -> yaml.MappingNode:
        numbered = all(key.isascii() and key.isdigit() and str(typed(key)) == key for key in data)
        entries = {int(key): value for key, value in data.items()} if numbered else data
        on_one_line = len(repr(data)) < _SHORT and not numbered
        return self.represent_mapping("tag:yaml.org,2002:map", entries, flow_style=on_one_line)


_Dumper.add_representer(str, _Dumper.represent_str)
_Dumper.add_representer(dict, _Dumper.represent_dict)


def dump(rules: Json) -> str:
    return yaml.dump(rules, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=10**6)
