"""Files for other programs: spreadsheets and GraphML."""

MEDIA_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "graphml": "application/graphml+xml",
    "yaml": "application/yaml",
    "jsonl": "application/jsonl",
}
