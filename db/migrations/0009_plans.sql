-- A plan was one move with its fallbacks. It becomes a plan of one turn, or of none if it had been dropped.
UPDATE tables SET doc = json_set(json_remove(doc, '$.crc'), '$.seats', (
    SELECT json_group_array(json(CASE WHEN json_type(seat.value, '$.plan') IS NOT 'object' THEN seat.value ELSE
        json_set(json_remove(seat.value, '$.plan'), '$.planned', CASE
            WHEN json_extract(seat.value, '$.plan.dropped') THEN json_object('fates', json_array(json_object(
                'line', json_remove(json_extract(seat.value, '$.plan'), '$.summary', '$.fallbacks'),
                'what', iif(json_extract(seat.value, '$.plan.undone'), 'taken-back', 'unfit'),
                'row', json_extract(tables.doc, '$.logged')
            )))
            ELSE json_object(
                'turns', json_array((
                    SELECT json_group_array(json(json_remove(line, '$.summary', '$.fallbacks'))) FROM (
                        SELECT json_extract(seat.value, '$.plan') AS line
                        UNION ALL SELECT value FROM json_each(seat.value, '$.plan.fallbacks')
                    )
                )),
                'editing', (
                    SELECT json_array(0, 1 + coalesce(json_array_length(seat.value, '$.plan.fallbacks'), 0)) FROM drafts
                    WHERE table_id = tables.id AND user = json_extract(seat.value, '$.user')
                    AND purpose = 'fallback' AND drafts.doc != '[]'
                )
            )
        END)
    END))
    FROM json_each(tables.doc, '$.seats') AS seat
))
WHERE is_open AND json_valid(doc) AND instr(doc, '"plan":{');

UPDATE OR REPLACE drafts SET purpose = 'plan' WHERE purpose = 'fallback' AND doc != '[]';
DELETE FROM drafts WHERE purpose = 'fallback';
