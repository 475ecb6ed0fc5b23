"""Groups: members, rights, topics, privacy mode and migration."""

import copy
from dataclasses import dataclass

from .chats import Chat
from .errors import BadRequest, Forbidden, Malformed
from .flood import GroupQuota
from .formatting import COMMAND
from .messages import Message

SUPERGROUP_BASE = -1_000_000_000_000
GENERAL_TOPIC_ID = 1
ADMIN_RIGHTS = (
    "can_change_info",
    "can_delete_messages",
    "can_delete_stories",
    "can_edit_stories",
    "can_invite_users",
    "can_manage_chat",
    "can_manage_video_chats",
    "can_pin_messages",
    "can_post_stories",
    "can_promote_members",
    "can_restrict_members",
)
MEMBER_RIGHTS = (
    "can_add_web_page_previews",
    "can_change_info",
    "can_edit_tag",
    "can_invite_users",
    "can_manage_topics",
    "can_pin_messages",
    "can_react_to_messages",
    "can_send_audios",
    "can_send_documents",
    "can_send_messages",
    "can_send_other_messages",
    "can_send_photos",
    "can_send_polls",
    "can_send_video_notes",
    "can_send_videos",
    "can_send_voice_notes",
)
STATUS_DETAILS = {
    "creator": {"is_anonymous": False},
    "administrator": {"is_anonymous": False, "can_be_edited": False} | dict.fromkeys(ADMIN_RIGHTS, True),
    "member": {},
    "restricted": {"is_member": True, "until_date": 0} | dict.fromkeys(MEMBER_RIGHTS, False),
    "left": {},
    "kicked": {"until_date": 0},
}


@dataclass(eq=False)
class Topic:
    name: str
    opening: Message
    closed: bool = False

    @property
    def id(self):
        return self.opening.id

    @property
    def messages(self):
        return [message for message in self.opening.chat.messages if message.topic is self]

    def close(self):
        self.closed = True

    def reopen(self):
        self.closed = False

    def delete(self):
        for message in [*self.messages, self.opening]:
            message.vanish()


class Group(Chat):
    def __init__(self, api, title, *, members, admins, forum, supergroup, bot_status):
        super().__init__(api, title)
        self.forum = forum
        self.migrated_to = None
        self._statuses = dict.fromkeys(members, "member") | dict.fromkeys(admins, "administrator")
        # Like every group it has an owner, who is none of the test's people so that any admin can be demoted.
        self.owner = api.owner
        self._statuses |= {self.owner: "creator", api.bot: bot_status}
        self._topics = {}
        self._other_bot_posted_last = False
        self._begin_as("supergroup" if supergroup or forum else "group")
        if forum:
            next(self._message_ids)  # the General topic has the first id

    def _begin_as(self, chat_type):
        self.type = chat_type
        base = SUPERGROUP_BASE if chat_type == "supergroup" else 0
        self._begin(base - self.api.new_id(), GroupQuota(self.api.time_scale))

    def to_json(self):
        return {"id": self.id, "type": self.type, "title": self.title} | (
            {"is_forum": True} if self.forum else {}
        )

    # Members

    def status(self, user):
        return self._statuses.get(user, "left")

    def has(self, user):
        return self.status(user) not in ("left", "kicked")

    def is_admin(self, user):
        return self.status(user) in ("creator", "administrator")

    @property
    def admins(self):
        return [user for user in self._statuses if self.is_admin(user)]

    def member_json(self, user):
        status = self.status(user)
        return {"user": user.to_json(), "status": status} | STATUS_DETAILS[status]

    def add(self, user):
        self._set_status(user, "member")
        self._announce(user, new_chat_members=[user.to_json()])

    def remove(self, user, *, announce=True):
        """Large groups may not announce that someone has left."""
        self._set_status(user, "left")
        if announce:
            self._announce(user, left_chat_member=user.to_json())

    def promote(self, user):
        self._set_status(user, "administrator")

    def demote(self, user):
        self._set_status(user, "member")

    def add_bot(self, by=None):
        bot = self.api.bot
        status = "administrator" if self.is_admin(bot) else "member"
        if self.has(bot):
            self._statuses[bot] = "left"
        self._set_status(bot, status, by)
        self._announce(by or self.owner, new_chat_members=[bot.to_json()])

    def kick_bot(self, by=None):
        self._set_status(self.api.bot, "kicked", by)

    def mute_bot(self, by=None):
        self._set_status(self.api.bot, "restricted", by)

    def unmute_bot(self, by=None):
        self._set_status(self.api.bot, "member", by)

    def _set_status(self, user, status, by=None):
        old = self.member_json(user)
        self._statuses[user] = status
        if user is self.api.bot:
            self._report_bot_status(by or self.owner, old, self.member_json(user))
        self._notify()

    def _announce(self, sender, **service):
        message = self.post(Message(self, sender, service=service))
        if self.has(self.api.bot):
            self._tell_bot(message)
        return message

    # Topics and migration

    def topic(self, name):
        """The topic of this name, created on first use."""
        assert self.forum, f"{self.title} is not a forum"
        for topic in self._topics.values():
            if topic.name == name and not topic.opening.deleted:
                return topic
        opening = self._announce(self.owner, forum_topic_created={"name": name, "icon_color": 0x6FB9F0})
        self._topics[opening.id] = Topic(name, opening)
        return self._topics[opening.id]

    def migrate(self, *, announce=True):
        """Become a supergroup with a new id and no messages. Returns the chat that is left behind."""
        assert self.type == "group", f"{self.title} is a supergroup already"
        old = self.api.chats[self.id] = copy.copy(self)
        for message in [*self._public.values(), *self._ephemeral.values()]:
            message.chat = old
        self._begin_as("supergroup")
        old.migrated_to = self
        if announce:
            old._announce(self.owner, migrate_to_chat_id=self.id)
            self._announce(self.owner, migrate_from_chat_id=old.id)
        return old

    # Who hears what

    def other_bot_posts(self, text="Beep."):
        return self.post(Message(self, self.api.other_bot, text, text))

    def post(self, message):
        if message.sender.is_bot and not message.viewer and not message.service:
            self._other_bot_posted_last = not message.from_bot
        return super().post(message)

    def receive(self, message):
        self.post(message)
        if self.has(self.api.bot) and self._reaches_bot(message):
            self._tell_bot(message)

    def _reaches_bot(self, message):
        if message.viewer or not self.api.privacy_mode or self.is_admin(self.api.bot):
            return True
        if message.reply_to and message.reply_to.sender.is_bot:
            return message.reply_to.from_bot
        if not (command := COMMAND.match(message.text)):
            return False
        if addressee := command[2]:
            return addressee.lower() == self.api.bot_username.lower()
        return not self._other_bot_posted_last

    # What the bot may do

    def _check_membership(self):
        if self.status(self.api.bot) == "kicked":
            raise Forbidden(f"bot was kicked from the {self.type} chat")
        if not self.has(self.api.bot):
            raise Forbidden(f"bot is not a member of the {self.type} chat")

    def check_access(self):
        if self.migrated_to:
            reason = "group chat was upgraded to a supergroup chat"
            raise BadRequest(reason, migrate_to_chat_id=self.migrated_to.id)
        self._check_membership()

    def check_can_edit(self):
        self._check_membership()
        if self.status(self.api.bot) == "restricted":
            raise BadRequest("CHAT_WRITE_FORBIDDEN")

    def check_can_send(self):
        self.check_access()
        if self.status(self.api.bot) == "restricted":
            raise BadRequest("not enough rights to send text messages to the chat")

    def topic_for_sending(self, thread_id):
        if not (self.forum and thread_id):
            return None
        if thread_id == GENERAL_TOPIC_ID:
            raise Malformed("message thread not found")
        topic = self._topics.get(thread_id)
        if not topic or topic.opening.deleted:
            raise BadRequest("message thread not found")
        if topic.closed:
            raise BadRequest("TOPIC_CLOSED")
        return topic
