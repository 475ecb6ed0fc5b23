# Bluffhouse with PostgreSQL. Put POSTGRES_PASSWORD (letters and digits) and BLUFFHOUSE_TOKEN in .env.
services:
  bluffhouse:
    build: .
    init: true
    restart: unless-stopped
    env_file: .env
    environment:
      BLUFFHOUSE_DATABASE_URL: postgresql://bluffhouse:${POSTGRES_PASSWORD}@postgres/bluffhouse
      BLUFFHOUSE_HTTP_HOST: 0.0.0.0
      BLUFFHOUSE_HTTP_PORT: 8080
    ports:
      - 127.0.0.1:8080:8080
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: bluffhouse
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, bluffhouse]
      interval: 2s
      retries: 30

volumes:
  data:
  postgres:
