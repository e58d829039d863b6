"""Search, reports and exports, on either store and without torch.

Shapes: schemas/{filters,report,search,detail}.py. `filters` defaults to all records, and every
function below that gives names also takes `language="en" | "zh"` as a keyword.

    search(store, filters, *, limit=20, offset=0) -> SearchResult
    suggest(store, text, *, limit=8) -> list[Suggestion]
    facets(store) -> Facets
    diagnose(store, filters, *, days=30, limit=10) -> Diagnosis      # the symptom is filters.q
    list_reports() -> list[ReportInfo]
    report(store, name, filters, options: ReportOptions) -> Table     # NotFoundError for a bad name
    list_assets(store, filters, *, text="", limit=50, offset=0) -> AssetList
    asset_detail(store, asset, *, limit=50, offset=0) -> AssetDetail
    record_detail(store, record_id) -> RecordDetail
    list_concepts(store, *, text="", type=None, limit=50, offset=0) -> ConceptList
    concept_detail(store, concept_id) -> ConceptDetail
    neighbourhood(store, node: str | None, filters, *, limit=12) -> Neighbourhood  # None: overview
    decide_booking_code(store, asset, confirmed: bool, author="") -> Decision
    undo_booking_code(store, asset) -> None
    write_table(table, file: BinaryIO, format: "csv" | "xlsx") -> None   # FMEA is report "fmea"
    export_records(store, filters, file: BinaryIO, format) -> int
    export_rejections(store, job_id, file: BinaryIO, format) -> int
    export_graphml(store, filters, file: BinaryIO) -> int
    MEDIA_TYPES: dict["csv" | "xlsx" | "graphml", str]
"""
