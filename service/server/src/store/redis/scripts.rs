//! The Lua that makes each call of the store atomic.
//!
//! The first four keys of a script about a session are its record, its ending, its `wanted` mark
//! and the set of all sessions. Its first arguments are the claim's token and fence,
//! `keep_lost_session`, and the grace.

/// The start of every script about a session. A record is overdue once its remaining time to live
/// is less than the grace period. Release 0.1.0 adds no grace period to that time, so an owner that
/// does add one marks the record by writing its fence to `graced`.
pub(super) const READ: &str = "
    local record, ending, wanted, sessions = KEYS[1], KEYS[2], KEYS[3], KEYS[4]
    local own_token, own_fence, keep_ms, grace_ms = ARGV[1], ARGV[2], ARGV[3], tonumber(ARGV[4])
    local life_ms = keep_ms + grace_ms
    local token, fence, closed, graced =
        unpack(redis.call('HMGET', record, 'token', 'fence', 'closed', 'graced'))
    local is_own = token == own_token
    local is_overdue = fence and graced == fence and redis.call('PTTL', record) < grace_ms";

/// Implements `Store::acquire`. The extra keys are the levels. The extra arguments are the replica,
/// `keep_unused_level`, and optionally a slot and its checkpoint. It returns the outcome, both
/// fingerprints and the missing levels.
///
/// When Redis is out of memory, it refuses only a script's first write. So the checkpoint is
/// written first, where it can be refused. A claim without a checkpoint must succeed for a resume
/// to work, and needs no extra memory, so it follows a `PEXPIRE`, which is always allowed.
pub(super) const ACQUIRE: &str = "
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

/// Implements `Store::extend`. The extra argument is how long the host is expected back for.
pub(super) const EXTEND: &str = "
    if is_own and not closed then
        redis.call('PEXPIRE', record, life_ms)
        redis.call('HSET', record, 'graced', fence)
        redis.call('SET', wanted, 1, 'PX', ARGV[5])
    end";

/// Implements `Store::look_up`. It returns a state, or the name of the reason that the session
/// ended for.
pub(super) const LOOK_UP: &str = "
    if is_own then
        return closed and 'CLOSE_REASON_ADMIN' or is_overdue and 'overdue' or 'stored'
    end
    local ended_token, reason = unpack(redis.call('HMGET', ending, 'token', 'reason'))
    return ended_token == own_token and reason or 'unknown'";

/// Implements `Store::release`. The extra argument is the name of the close reason, if there is
/// one. The reason of an expired session is kept longer, because its host may be away for a long
/// time, while a host that repeats its `Close` does so at once.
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

/// Implements `Store::close`. The record is marked as closed rather than deleted, because an owner
/// that is merely slow would write a deleted record again.
pub(super) const CLOSE: &str = "
    if redis.call('HDEL', record, 0, 1, 'stamp0', 'stamp1', 'graced', 'replica') > 0 then
        redis.call('HSET', record, 'closed', 1)
        redis.call('PEXPIRE', record, keep_ms)
        redis.call('SREM', sessions, record)
    end";

pub(super) const NOTE_LOSS: &str = "
    if is_own then redis.call('SREM', sessions, record) end";

/// Implements `Store::sweep`. Its key is the set of sessions. Its arguments are the key prefixes of
/// records and of `wanted` marks, the grace period, and the ids to skip. Each overdue session is
/// returned once, to one caller, and its record is left to expire.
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

/// Removes unneeded levels, those that expire soonest first, until the rest fit a size. Its key is
/// the set of levels, and its argument is the size.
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

/// Appends one piece of a level file, and publishes the file after the last. Its keys are the
/// partial level, the level and the set of levels. Its arguments are the piece's offset, the piece,
/// the file's size, and the lifetimes of the first two keys. A level's lifetime is never shortened,
/// because a record may need it for longer.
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

/// Implements `Store::renew_level`. Its key is the level, and its argument is `keep_unused_level`.
/// The lifetime is never shortened, because a record may need the level for longer.
pub(super) const RENEW_LEVEL: &str = "
    local left_ms = redis.call('PTTL', KEYS[1])
    if left_ms == -2 then return false end
    if left_ms < tonumber(ARGV[1]) then redis.call('PEXPIRE', KEYS[1], ARGV[1]) end
    return redis.call('STRLEN', KEYS[1])";

/// Records a replica's heartbeat. Its key is the set of replicas. Its arguments are the replica,
/// how long it counts as alive, and its clock. Redis's own clock is preferred, because the
/// replicas' clocks may differ, but a user with only read, write and scripting rights may not read
/// it.
pub(super) const SEND_HEARTBEAT: &str = "
    local time = redis.pcall('TIME')
    local now = time.err and tonumber(ARGV[3]) or time[1] * 1000 + math.floor(time[2] / 1000)
    redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now)
    redis.call('ZADD', KEYS[1], now + ARGV[2], ARGV[1])
    redis.call('PEXPIRE', KEYS[1], ARGV[2])";
