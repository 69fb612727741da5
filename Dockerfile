FROM python:3.11-slim AS build
WORKDIR /src
COPY pyproject.toml constraints.txt openapi.yaml README.md LICENSE ./
COPY service service
RUN python -m venv /opt/scorepad \
    && /opt/scorepad/bin/pip install --no-cache-dir --compile --constraint constraints.txt .
RUN SCOREPAD_CACHE_DIR=/opt/scorepad/tables /opt/scorepad/bin/scorepad solve

FROM python:3.11-slim AS service
COPY --from=build /opt/scorepad /opt/scorepad
# The base image comes without bytecode, and the root may be read-only, so each process would compile it anew.
RUN ["python", "-c", "import compileall, re, sysconfig; compileall.compile_dir(sysconfig.get_path('stdlib'), rx=re.compile('/(tests?|lib2to3|site-packages)/'), quiet=1)"]
ENV PATH=/opt/scorepad/bin:$PATH SCOREPAD_CACHE_DIR=/opt/scorepad/tables SCOREPAD_HOST=0.0.0.0 PORT=8000
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=10s \
    CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['PORT']), timeout=3); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["scorepad", "serve"]

# docker build --target photos
FROM build AS build-photos
RUN /opt/scorepad/bin/pip install --no-cache-dir --compile --constraint constraints.txt '.[photos]' \
    && SCOREPAD_MODELS=/opt/scorepad/models /opt/scorepad/bin/scorepad models \
    && chmod -R a+rX /opt/scorepad/models

FROM service AS photos
COPY --from=build-photos /opt/scorepad /opt/scorepad
ENV SCOREPAD_MODELS=/opt/scorepad/models

# The last stage is the default.
FROM service
