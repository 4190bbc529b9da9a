FROM python:3.12-slim

COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt '/source[postgres]' \
    && useradd --uid 10001 --no-create-home whitecell \
    && install --directory --owner whitecell /data

USER 10001
WORKDIR /data
ENV WHITECELL_DB=/data/whitecell.db
VOLUME /data
EXPOSE 8080

HEALTHCHECK CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8080/healthz')"]
ENTRYPOINT ["whitecell"]
# Inside the container the table must listen on every address. Publish its port on the host's loopback only.
CMD ["serve", "--bind", "0.0.0.0"]
