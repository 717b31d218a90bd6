import pytest

from tests.browser.visitor import Visitor, chromium


@pytest.fixture(scope="package")
def browser():
    with chromium() as running:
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
