"""One kernel for many notebooks."""

from jupyter_client import AsyncKernelManager
from jupyter_core.utils import run_sync
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell

CLEAR = """import gc, os, tests.pictures
tests.pictures.draw_each_once()
gc.freeze()  # or %reset would search every library for garbage
os.chdir({folder!r})
%reset -f"""


class SharedKernel:
    def __init__(self):
        self.manager = AsyncKernelManager(kernel_name="python3")

    def execute(self, notebook, folder):
        """Run a notebook in place, in a folder, and return it."""
        notebook.cells.insert(0, new_code_cell(CLEAR.format(folder=str(folder))))
        client = NotebookClient(notebook, km=self.manager, coalesce_streams=True)
        try:
            return client.execute()
        finally:
            del notebook.cells[0]
            client.kc.stop_channels()

    def stop(self):
        if self.manager.has_kernel:
            run_sync(self.manager.shutdown_kernel)(now=True)
