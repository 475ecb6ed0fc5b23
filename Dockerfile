FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY migrations migrations
COPY src src
RUN python -m venv /opt/bluffhouse \
 && /opt/bluffhouse/bin/pip install --no-cache-dir --constraint constraints.txt '.[embeddings]'

FROM python:3.11-slim
RUN useradd --uid 10001 --home-dir /data --create-home bluffhouse
COPY --from=build /opt/bluffhouse /opt/bluffhouse
ENV PATH=/opt/bluffhouse/bin:$PATH BLUFFHOUSE_HTTP_HOST=0.0.0.0
USER bluffhouse
# The SQLite file and the downloaded embedding models live here.
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK CMD ["python", "-c", "import os, urllib.request; urllib.request.urlopen(f'http://127.0.0.1:{os.environ.get(\"BLUFFHOUSE_HTTP_PORT\", 8080)}/healthz')"]
# No shell in between, so that SIGTERM reaches the process and it stops cleanly.
ENTRYPOINT ["bluffhouse"]
CMD ["run"]
