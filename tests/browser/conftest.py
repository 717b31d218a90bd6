import pytest

from tests.browser.visitor import Visitor, chromium

# Only the hottest WebAssembly is optimised, so a site's first start of Python costs less.
LESS_COMPILING = "--js-flags=--wasm-tiering-budget=200000000"


@pytest.fixture(scope="package")
def browser():
    with chromium(LESS_COMPILING) as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Opens browsers of their own. Any error in their consoles fails the test."""
    visitors = []

    def open_one(*device, at=server, **options):
        visitors.append(Visitor(browser, at, *device, **options))
        return visitors[-1]

    yield open_one
    errors = [error for visitor in visitors for error in visitor.errors]
    for visitor in visitors:
        visitor.context.close()
    assert errors == []
