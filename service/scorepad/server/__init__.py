"""Running the Flask application under gunicorn, with uvicorn's worker and a few helper processes for heavy work.

`master` and `worker` set them up. uvicorn speaks HTTP, and `connection` adds the limits that it lacks. `gateway` calls
the application through `wsgi`, and `pool` decides which `helper` does a heavy job, and when.
"""
