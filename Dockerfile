# One image for the web server and the workers. The bundled Chromium needs an x86-64 host.
FROM node:22-bookworm-slim

# The fonts are for screenshots of stores in any language; tini reaps the browser's processes.
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates fontconfig fonts-liberation fonts-noto-cjk \
    fonts-noto-color-emoji libexpat1 libnss3 tini \
  && rm -rf /var/lib/apt/lists/*

WORKDIR /app
RUN chown node:node /app
USER node

COPY --chown=node:node package.json package-lock.json ./
RUN npm ci --include=dev --ignore-scripts --no-audit --no-fund && npm cache clean --force
COPY --chown=node:node . .
RUN npm run build && rm -rf .next/cache

ENV NODE_ENV=production
EXPOSE 3000
ENTRYPOINT ["tini", "--"]
CMD ["node", "scripts/start.mjs", "--no-build"]
