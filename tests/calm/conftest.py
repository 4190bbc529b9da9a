from tests.conformance.conftest import chat  # noqa: F401
from tests.platforms.loopback import default_addresses_are_loopback  # noqa: F401
