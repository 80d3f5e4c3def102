services:
  neo4j:
    build:
      context: ..
      dockerfile: docker/Dockerfile
      target: server
    environment:
      LSG_PASSWORD: ${NEO4J_PASSWORD:?Choose a password of 8 or more characters}
    ports:
      - "127.0.0.1:7474:7474"
      - "127.0.0.1:7687:7687"
    volumes:
      - graph:/data
    healthcheck:
      # Passes once the database is open, takes the password, and has the plugin.
      test: >-
        wget -q -O - --auth-no-challenge --user neo4j --password="$$LSG_PASSWORD"
        --header 'Content-Type: application/json' --post-data '{"statement": "CALL lsg.help()"}'
        http://127.0.0.1:7474/db/neo4j/query/v2 | grep -q lsg.subsites
      interval: 10s
      timeout: 10s
      retries: 5
      start_period: 60s

  lsg:
    profiles: [cli]
    build:
      context: ..
      dockerfile: docker/Dockerfile
      target: cli
    # --uri must follow the command's name.
    entrypoint: [sh, -c, 'exec lsg "$$@" --uri bolt://neo4j:7687', lsg]
    command: [--help]
    user: ${LSG_USER:-1000:1000}
    environment:
      NEO4J_PASSWORD: ${NEO4J_PASSWORD}
    volumes:
      - ${LSG_FILES:-..}:/work
      - crawls:/data
    depends_on:
      neo4j:
        condition: service_healthy

volumes:
  graph:
  crawls:
