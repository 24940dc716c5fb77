"""Real replies as the OpenAPI document's examples: short, and the same in every run."""

import json
import re

# Text that is drawn at random or read from a clock, and what stands for it.
STAND_INS = {
    r"http://127\.0\.0\.1:\d+": "http://127.0.0.1:5000",
    r"\b[0-9a-v]{39}\b": "38lc14t0k2t2p542s3ndbcq097ldfpc0val6jto",
    r"^\d{4}-\d\d-\d\dT[\d:.]+Z$": "2026-03-01T12:00:00.000Z",
    r"^mm_\w+": "mm_640…",
    r"^[0-9a-f]{64}$": "5b0e6c1f…",
    r"^[0-9a-f]{16}$": "e41ca745f7d51e12",
    r"^[0-9a-f]+\.[0-9a-f]{16}$": "1a2ac35a5c4.1a2ac35a5c494db4",
    r"^\d{13}(?=-)": "1772366400000",
    r"(?<=,)\d+\.\d(?=,)": "41.2",
}
FIELDS = {"duration_ms": 41250, "uptime_s": 60, "ends_at": "2026-03-01T12:03:00.000Z"}
FIELDS |= {name: {} for name in ["paths", "components", "inputSchema", "outputSchema"]}


def sample(value: object, room_codes: list[str], name: str = "") -> object:
    if name in FIELDS and value is not None:
        return FIELDS[name]
    if name == "version" and isinstance(value, str):
        return "1.2.0"
    if isinstance(value, dict):
        fields = list(value.items())[: 1 if name == "presets" else None]
        return {field: sample(it, room_codes, field) for field, it in fields}
    if isinstance(value, list):
        is_long = len(json.dumps(value)) > 100
        return [sample(it, room_codes) for it in value[: 1 if is_long else None]]
    if isinstance(value, str):
        for pattern, stand_in in [*STAND_INS.items(), ("|".join(room_codes), "KXF49T")]:
            value = re.sub(pattern, stand_in, value)
        return value if len(value) <= 200 else value[:80] + "…"
    return value


def written(samples: dict[str, object]) -> str:
    """JSON with a line for each operation."""
    lines = (f'  "{name}": {json.dumps(it, ensure_ascii=False)}' for name, it in samples.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"
