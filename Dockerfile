FROM node:24-slim AS build
WORKDIR /build
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
# Packing builds it, and picks the same files as any other install.
RUN npm pack && mkdir /app && tar --extract --file delvepost-*.tgz --strip-components 1 --directory /app
WORKDIR /app
# The locked versions. Prisma's client names the build tools as optional peers, so --omit=dev alone would keep them.
RUN cp /build/package-lock.json . && npm pkg delete devDependencies && npm install --omit=peer --ignore-scripts

FROM node:24-slim
COPY --from=build /app /app
RUN ln -s /app/dist/src/cli/main.js /usr/local/bin/delvepost && install -d -o node -g node /data
USER node
WORKDIR /data
VOLUME /data
ENV NODE_ENV=production DATABASE_URL=file:/data/delvepost.db HEALTH_PORT=8080
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HEALTH_PORT}/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
# No shell and no npm, so that signals reach the bot.
ENTRYPOINT ["delvepost"]
CMD ["start"]
