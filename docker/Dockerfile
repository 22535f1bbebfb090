# Build from the repository's root: docker build -f docker/Dockerfile -t graphshift .
FROM maven:3.9.11-eclipse-temurin-17 AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/root/.m2 \
    mvn --batch-mode --quiet -Dquick -Dmaven.test.skip package && docker/assemble /opt/graphshift

FROM debian:12.12-slim
RUN useradd --uid 10001 --no-create-home --home-dir /data graphshift && install -d -o graphshift -m 700 /data
COPY --from=build /opt/graphshift /opt/graphshift
ENV PATH=/opt/graphshift/bin:$PATH LANG=C.UTF-8 GRAPHSHIFT_DATA_DIR=/data GRAPHSHIFT_BIND=0.0.0.0
USER 10001
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=5s --start-period=2m CMD ["graphshift-ready"]
ENTRYPOINT ["graphshift"]
CMD ["run"]
