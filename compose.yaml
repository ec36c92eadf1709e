# Untried: this file has never been run.
services:
  bot:
    build: .
    env_file: .env
    init: true
    restart: unless-stopped
    volumes:
      - data:/app/data

volumes:
  data:
