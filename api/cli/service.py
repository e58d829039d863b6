"""Commands that run the service. Flask and Celery are imported when a command runs."""

from typing import Annotated

import typer

from schemas.settings import Device, load_settings

DeviceOption = Annotated[Device | None, typer.Option(help="Where the model runs.")]


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. Any but loopback needs API keys.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
) -> None:
    """Serve the pages and the REST API."""
    from api.rest import server

    server.serve(load_settings(), host, port, lambda url: typer.echo(f"Serving at {url}", err=True))


def worker(
    concurrency: Annotated[
        int, typer.Option(min=1, help="How many chunks to run at once, each with its own model.")
    ] = 1,
    device: DeviceOption = None,
) -> None:
    """Run uploads that the service has queued."""
    from workers.worker import run_worker

    raise typer.Exit(run_worker(load_settings(device=device), concurrency))
