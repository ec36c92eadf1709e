import { TIMEOUT_MS } from "./postgres-connection.ts";

/** Sent as one query, hence one transaction, under a lock: two first starts would otherwise clash. */
export const SCHEMA = `
  SELECT pg_advisory_xact_lock(hashtext('battleship'), 0);

  CREATE TABLE IF NOT EXISTS battleship (key text COLLATE "C" PRIMARY KEY, value text NOT NULL);

  CREATE OR REPLACE FUNCTION battleship_commit(keys text[], befores text[], afters text[])
  RETURNS boolean LANGUAGE plpgsql SET lock_timeout = ${TIMEOUT_MS} AS $$
  DECLARE
    wanted record;
  BEGIN
    IF current_setting('transaction_isolation') <> 'read committed' THEN
      RAISE feature_not_supported USING MESSAGE = 'set its default_transaction_isolation to read committed';
    END IF;

    -- A missing row cannot be locked, so its key is. Everybody locks in the same order: no deadlock.
    FOR wanted IN
      SELECT hashtextextended(key, 0) AS id, bool_or(before IS DISTINCT FROM after) AS writes
      FROM unnest(keys, befores, afters) AS change (key, before, after) GROUP BY id ORDER BY id
    LOOP
      IF wanted.writes THEN PERFORM pg_advisory_xact_lock(wanted.id);
      ELSE PERFORM pg_advisory_xact_lock_shared(wanted.id);
      END IF;
    END LOOP;

    -- Under READ COMMITTED these see whatever the locks' last holders wrote.
    FOR i IN 1 .. cardinality(keys) LOOP
      IF befores[i] IS DISTINCT FROM (SELECT value FROM battleship WHERE key = keys[i]) THEN
        RETURN false;
      END IF;
    END LOOP;

    FOR i IN 1 .. cardinality(keys) LOOP
      CONTINUE WHEN befores[i] IS NOT DISTINCT FROM afters[i];
      IF afters[i] IS NULL THEN DELETE FROM battleship WHERE key = keys[i];
      ELSE
        INSERT INTO battleship VALUES (keys[i], afters[i])
        ON CONFLICT (key) DO UPDATE SET value = excluded.value;
      END IF;
    END LOOP;
    RETURN true;
  END $$`;
