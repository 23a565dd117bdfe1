# The bot on PostgreSQL. Put DISCORD_TOKEN and POSTGRES_PASSWORD in .env, as docs/hosting.md describes.
name: delvepost

services:
  bot:
    build: .
    restart: unless-stopped
    env_file: .env
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put the bot's token in .env}
      DATABASE_URL: postgres://delvepost:${POSTGRES_PASSWORD:?put a password of letters and digits in .env}@database/delvepost
      HEALTH_PORT: "8080"
    depends_on:
      database:
        condition: service_healthy

  # It publishes no port, so only the bot can reach it.
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: delvepost
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put a password of letters and digits in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that first sets up the volume listens only on a socket.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "delvepost"]
      interval: 5s
      start_period: 60s

volumes:
  database:
