# A casestream worker. docker-compose.yml builds it.
FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /src
COPY . .
RUN mvn -B -q -Dquick package

# A JDK, and the compilers that a worker needs if it is started with --sandbox.
FROM eclipse-temurin:17-jdk
RUN apt-get update \
    && apt-get install -y --no-install-recommends g++ python3 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home --uid 10001 worker
COPY producer-cli/src/main/dist/ /opt/casestream/
COPY --from=build /src/producer-cli/target/lib/ /opt/casestream/lib/
USER worker
WORKDIR /home/worker
ENTRYPOINT ["/opt/casestream/bin/casestream"]
CMD ["worker"]
