//! The Lua that makes each call of the store atomic.
//!
//! The first four keys of a script about a session are its record, its ending, its `wanted` mark
//! and the set of all sessions. Its first arguments are the claim's token and fence,
//! `keep_lost_session`, and the grace.

/// Begins every script about a session. A record is overdue once its time to live is within the
/// grace. Release 0.1.0 adds no grace to that time, so `graced` holds the fence of an owner that does.
pub(super) const READ: &str = "
    local record, ending, wanted, sessions = KEYS[1], KEYS[2], KEYS[3], KEYS[4]
    local own_token, own_fence, keep_ms, grace_ms = ARGV[1], ARGV[2], ARGV[3], tonumber(ARGV[4])
    local life_ms = keep_ms + grace_ms
    local token, fence, closed, graced =
        unpack(redis.call('HMGET', record, 'token', 'fence', 'closed', 'graced'))
    local is_own = token == own_token
    local is_overdue = fence and graced == fence and redis.call('PTTL', record) < grace_ms";

/// The further keys are levels. The further arguments are the replica, `keep_unused_level`, and
/// perhaps a slot and its checkpoint. It gives the verdict, both stamps and the missing levels.
///
/// A full server refuses only a script's first write. So a checkpoint comes first, and a bare claim,
/// which a resume needs and which takes no more room, comes after a write that is always allowed.
pub(super) const HOLD: &str = "
    local replica, keep_level_ms, slot, checkpoint = ARGV[5], tonumber(ARGV[6]), ARGV[7], ARGV[8]
    if closed and is_own then return {'closed', '', '', {}} end
    if token and not is_own then
        if not (closed or is_overdue) then return {'taken', '', '', {}} end
        redis.call('DEL', record)
    end
    if is_own and fence > own_fence then return {fence, '', '', {}} end

    local missing = {}
    for index = 5, #KEYS do
        if redis.call('EXISTS', KEYS[index]) == 0 then missing[#missing + 1] = index - 5 end
    end
    if slot and #missing == 0 then
        redis.call('HSET', record, slot, checkpoint, 'stamp' .. slot, string.sub(checkpoint, -8))
    end
    redis.call('PEXPIRE', record, life_ms)
    redis.call('HSET', record,
        'token', own_token, 'fence', own_fence, 'graced', own_fence, 'replica', replica)
    redis.call('PEXPIRE', record, life_ms)
    for index = 5, #KEYS do
        redis.call('PEXPIRE', KEYS[index], math.max(keep_level_ms, life_ms))
        redis.call('SET', KEYS[index] .. ':needed', 1, 'PX', life_ms)
    end
    redis.call('SADD', sessions, record)
    redis.call('PEXPIRE', sessions, 2 * life_ms)
    if not is_own then redis.call('DEL', ending) end
    if fence ~= own_fence then redis.call('DEL', wanted) end
    local stamps = redis.call('HMGET', record, 'stamp0', 'stamp1')
    return {is_own and 'held' or 'new', stamps[1] or '', stamps[2] or '', missing}";

/// The further argument is how long the host is expected.
pub(super) const EXTEND: &str = "
    if is_own and not closed then
        redis.call('PEXPIRE', record, life_ms)
        redis.call('HSET', record, 'graced', fence)
        redis.call('SET', wanted, 1, 'PX', ARGV[5])
    end";

/// It gives a state, or the name of the reason for the session's end.
pub(super) const LOOK_UP: &str = "
    if is_own then
        return closed and 'CLOSE_REASON_ADMIN' or is_overdue and 'overdue' or 'stored'
    end
    local ended_token, reason = unpack(redis.call('HMGET', ending, 'token', 'reason'))
    return ended_token == own_token and reason or 'unknown'";

/// The further argument is the name of the reason, if there is one. The host of an expired session
/// may be away for long, while one that repeats its `Close` does so at once.
pub(super) const RELEASE: &str = "
    local reason = ARGV[5]
    local has_expired = reason == 'CLOSE_REASON_EXPIRED'
    if token and (not is_own or fence > own_fence) then return end
    if has_expired and redis.call('EXISTS', wanted) == 1 then return end
    redis.call('DEL', record, ending, wanted)
    redis.call('SREM', sessions, record)
    if reason then
        redis.call('HSET', ending, 'token', own_token, 'reason', reason)
        redis.call('PEXPIRE', ending, has_expired and life_ms or keep_ms)
    end";

/// An owner that was only slow would write a deleted record again, so a mark is left to expire.
pub(super) const CLOSE: &str = "
    if redis.call('HDEL', record, 0, 1, 'stamp0', 'stamp1', 'graced', 'replica') > 0 then
        redis.call('HSET', record, 'closed', 1)
        redis.call('PEXPIRE', record, keep_ms)
        redis.call('SREM', sessions, record)
    end";

pub(super) const NOTE_LOSS: &str = "
    if is_own then redis.call('SREM', sessions, record) end";

/// Its key is the set of sessions. Its arguments are the starts of a record's key and of a `wanted`
/// mark's, the grace, and the ids to leave out. Each overdue session is given to one caller, once.
/// Its record is left to expire.
pub(super) const SWEEP: &str = "
    local running, expired = {}, {}
    for index = 4, #ARGV do running[ARGV[index]] = true end
    for _, record in ipairs(redis.call('SMEMBERS', KEYS[1])) do
        local id = string.sub(record, #ARGV[1] + 1)
        local is_awaited = running[id] or redis.call('EXISTS', ARGV[2] .. id) == 1
        if not is_awaited and redis.call('PTTL', record) < tonumber(ARGV[3]) then
            redis.call('SREM', KEYS[1], record)
            expired[#expired + 1] = id
        end
    end
    return expired";

/// Its key is the set of levels, and its argument a size. The levels that expire first go first.
pub(super) const SHRINK_LEVELS: &str = "
    local total, unneeded = 0, {}
    for _, level in ipairs(redis.call('SMEMBERS', KEYS[1])) do
        local size = redis.call('STRLEN', level)
        total = total + size
        if size == 0 then
            redis.call('SREM', KEYS[1], level)
        elseif redis.call('EXISTS', level .. ':needed') == 0 then
            unneeded[#unneeded + 1] = {key = level, size = size, left_ms = redis.call('PTTL', level)}
        end
    end
    table.sort(unneeded, function(first, second) return first.left_ms < second.left_ms end)
    for _, level in ipairs(unneeded) do
        if total <= tonumber(ARGV[1]) then break end
        redis.call('DEL', level.key)
        total = total - level.size
    end";

pub(super) const OWNER: &str = "
    return not is_overdue and redis.call('HGET', record, 'replica')";

/// Its keys are a partial level, the level and the set of levels. Its arguments are where the piece
/// begins, the piece, the size of the whole, and how long each of the first two keys is kept. A
/// record may need the level for longer than that.
pub(super) const SAVE_PIECE: &str = "
    local partial, level, start, piece, size = KEYS[1], KEYS[2], tonumber(ARGV[1]), ARGV[2], ARGV[3]
    if start == 0 then
        redis.call('SET', partial, piece, 'PX', ARGV[4])
    elseif redis.call('STRLEN', partial) == start then
        redis.call('APPEND', partial, piece)
    else
        return redis.error_reply('ERR the store has lost the start of the level')
    end
    if start + #piece == tonumber(size) then
        local left_ms = redis.call('PTTL', level)
        redis.call('RENAME', partial, level)
        redis.call('PEXPIRE', level, math.max(left_ms, tonumber(ARGV[5])))
        redis.call('SADD', KEYS[3], level)
    end";

/// Its key is a level, and its argument `keep_unused_level`. A record may need it for longer.
pub(super) const RENEW_LEVEL: &str = "
    local left_ms = redis.call('PTTL', KEYS[1])
    if left_ms == -2 then return false end
    if left_ms < tonumber(ARGV[1]) then redis.call('PEXPIRE', KEYS[1], ARGV[1]) end
    return redis.call('STRLEN', KEYS[1])";

/// Its key is the set of replicas. Its arguments are a replica, how long that counts as alive, and
/// its clock. The store's clock is better, as the replicas' may differ, but reading it is a right
/// that a user with only read, write and scripting rights lacks.
pub(super) const BEAT: &str = "
    local time = redis.pcall('TIME')
    local now = time.err and tonumber(ARGV[3]) or time[1] * 1000 + math.floor(time[2] / 1000)
    redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now)
    redis.call('ZADD', KEYS[1], now + ARGV[2], ARGV[1])
    redis.call('PEXPIRE', KEYS[1], ARGV[2])";
