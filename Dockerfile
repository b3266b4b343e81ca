# A server to leave running. See docs/hosting.md.
FROM python:3.11-slim

COPY pyproject.toml constraints.txt package.json package-lock.json tsconfig.json README.md LICENSE /opt/source/
COPY scripts/client /opt/source/scripts/client
COPY src /opt/source/src
RUN python -m venv /opt/quickbones \
    && /opt/quickbones/bin/pip install --no-cache-dir --constraint /opt/source/constraints.txt /opt/source \
    && rm -rf /opt/source /root/.npm \
    && install -d -m 700 -o 10001 -g 10001 /data

ENV PATH=/opt/quickbones/bin:$PATH \
    QUICKBONES_HOST=0.0.0.0 \
    QUICKBONES_PORT=8765 \
    QUICKBONES_DATA=/data \
    QUICKBONES_NO_OPEN=1
USER 10001:10001
VOLUME /data
EXPOSE 8765
HEALTHCHECK CMD ["python", "-c", "import http.client, os; server = http.client.HTTPConnection('127.0.0.1', os.environ['QUICKBONES_PORT'], timeout=5); server.request('GET', '/healthz'); exit(server.getresponse().status != 200)"]
ENTRYPOINT ["quickbones"]
CMD ["serve"]
