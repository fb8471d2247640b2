# Untested: this file has never been built. From the project's root:
#   docker build -f deploy/Dockerfile -t chasqui .
FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/chasqui && /opt/chasqui/bin/pip install --no-cache-dir .

FROM python:3.13-slim
COPY --from=build /opt/chasqui /opt/chasqui
RUN useradd --system chasqui && install -d -o chasqui /data
ENV PATH=/opt/chasqui/bin:$PATH PYTHONUNBUFFERED=1
USER chasqui
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=1m --timeout=20s --start-period=5m CMD chasqui-bot status || exit 1
ENTRYPOINT ["chasqui-bot"]
