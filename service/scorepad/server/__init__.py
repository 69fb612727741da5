"""Running the API under gunicorn: a fast front in each worker, and a small pool of helper processes behind it.

`master` sets gunicorn up, and `worker` runs one event loop. A `connection` reads requests with `parsing`, and `front`
hands each to the Flask application. Work whose cost is not known to be small goes to the `pool`, and so to a `helper`.
"""
