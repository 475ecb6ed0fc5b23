"""The ways in which the Bot API says no."""


class ApiError(Exception):
    """A refusal that a correct bot can meet."""

    def __init__(self, code, description, **parameters):
        super().__init__(description)
        self.code = code
        self.description = description
        self.parameters = parameters

    def to_json(self):
        body = {"ok": False, "error_code": self.code, "description": self.description}
        return body | ({"parameters": self.parameters} if self.parameters else {})


class BadRequest(ApiError):
    def __init__(self, reason, **parameters):
        super().__init__(400, f"Bad Request: {reason}", **parameters)


class Malformed(BadRequest):
    """A request that is wrong whatever the state of the chat, and so also counts as a violation."""


class Forbidden(ApiError):
    def __init__(self, reason):
        super().__init__(403, f"Forbidden: {reason}")


class Conflict(ApiError):
    def __init__(self, reason):
        super().__init__(409, f"Conflict: {reason}")


class RetryLater(ApiError):
    def __init__(self, seconds):
        super().__init__(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)


class QueryTooOld(BadRequest):
    def __init__(self):
        super().__init__("query is too old and response timeout expired or query ID is invalid")
