-- A table names whatever opened it, where it could once name only a night.
UPDATE tables
SET doc = json_set(
    json_remove(doc, '$.night'), '$.organiser', json_object('kind', 'night', 'id', json_extract(doc, '$.night'))
)
WHERE instr(doc, '"night":') AND CASE WHEN json_valid(doc) THEN json_extract(doc, '$.night') END;
