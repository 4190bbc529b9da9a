# Two bots and PostgreSQL. Put your chat tokens and POSTGRES_PASSWORD (letters and digits) in .env, then:
#   docker compose up --build --detach && docker compose logs one
# Both bots post, keep time and take Slack's events. One is on Discord's gateway, and the other stands by for it.

x-bot: &bot
  build: .
  restart: unless-stopped
  env_file: .env
  environment:
    WHITECELL_DB: postgresql://whitecell:${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}@postgres/whitecell
  depends_on:
    postgres:
      condition: service_healthy

services:
  one:
    <<: *bot
    ports: ["127.0.0.1:8080:8080"]

  two:
    <<: *bot
    command: [serve, --bind, 0.0.0.0, --port, "8081"]
    ports: ["127.0.0.1:8081:8081"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8081/healthz')"]

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: whitecell
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}
    volumes: ["games:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, whitecell]
      interval: 2s
      retries: 30

volumes:
  games:
