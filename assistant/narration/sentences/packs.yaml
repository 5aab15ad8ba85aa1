pack_used: "{name} is now part of this campaign, and no longer needs its file."
pack_updated: "{name} is updated from its file."
pack_dropped: "{name} is dropped."
pack_listed: "{number} {name}"
pack_section: "  {section}: {names}"
no_packs: 'This campaign has no packs. Add one with "use pack FILE".'
which_pack: 'Which pack? There is {names}. Say "drop pack" and its name.'
pack_in_use: "{who} still has {ids}, which this would take away. Unlearn that, or remove the sheet, first."
pack_in_play: 'This would take away what "{flow}" is using. Finish or cancel that first.'
pack_needed: 'Another pack builds on {name} as it stands. Drop that one first; "packs" lists them.'
pack_at_fault: 'A house rule may be at fault: mend it and "use pack" again, or "drop pack".'
endless: 'House rules keep setting each other off, so nothing has changed. Mend the pack and "use pack" again, or "drop pack".'
