from ossbench.protocols.identification import Identification
from ossbench.protocols.pairs import PairProtocol, Restricted, Unrestricted

Protocol = PairProtocol | Identification

PROTOCOLS: dict[str, type[Protocol]] = {
    protocol.name: protocol for protocol in (Unrestricted, Restricted, Identification)
}
