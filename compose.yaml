# Put the public settings of .env.example and POSTGRES_PASSWORD in .env, and a TLS proxy in front of port 3000.
x-app: &app
  build: .
  env_file: .env
  environment:
    APP_URL: ${APP_URL:?Set APP_URL to the public address}
    DATABASE_URL: postgresql://shopper:${POSTGRES_PASSWORD}@database/shopper
    PORT: "3000"
  depends_on:
    database:
      condition: service_healthy
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  web:
    <<: *app
    command: [node, scripts/start.mjs, --no-build, --no-worker]
    ports: ["127.0.0.1:3000:3000"]
    healthcheck:
      test: [CMD, node, -e, "fetch('http://127.0.0.1:3000/api/health').then((r) => process.exit(r.ok ? 0 : 1))"]
      interval: 15s
      start_period: 30s

  worker:
    <<: *app
    command: [node, scripts/worker.mjs, --no-build]
    shm_size: 512m
    # SHUTDOWN_SECONDS, and time to hand back what has not finished by then.
    stop_grace_period: 45s
    deploy:
      replicas: 2

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: shopper
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD to letters and digits}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=shopper]
      interval: 5s
    restart: unless-stopped

volumes:
  database:
