"""TLS, passwords, `mail login` and `mail test`."""

import ssl

import keyring
import pytest
import trustme
import truststore

from processor.mail.servers import system_trust
from tests.campaign.mail.letters import PLAYERS, counts, filed, letter, orders
from tests.campaign.mail.servers import HOST, PASSWORD, USER


@pytest.mark.parametrize("security", ["tls", "starttls", "none"])
def test_each_kind_of_security_works(gm, connect, smtp, imap, security):
    assert connect(gm, security=security)("mail", "test").stdout.count("works") == 2
    assert set(smtp.take()) == {USER}
    imap.deliver(letter(orders(gm)))
    gm("tick")
    assert set(smtp.take()) == set(PLAYERS)
    assert len(filed(gm)) == 1


@pytest.mark.parametrize("security", ["tls", "starttls"])
def test_an_untrusted_certificate_gets_no_password_and_no_mail(gm, connect, smtp, tmp_path, security):
    trustme.CA().cert_pem.write_to_path(tmp_path / "authority.pem")
    connect(gm, security=security)
    for command in ("send", "fetch"):
        assert "cannot be trusted" in gm(command, status=1).stderr
    assert (smtp.logins, smtp.take()) == (0, {})
    assert "Unsent mail: 4" in gm("status").stdout


def test_certificates_are_judged_by_the_system():
    context = system_trust()
    assert isinstance(context, truststore.SSLContext)
    assert (context.verify_mode, context.check_hostname) == (ssl.CERT_REQUIRED, True)


def test_a_certificate_for_another_name_is_refused(gm, connect):
    gm.settings(connect(gm).read("campaign.yaml").replace(HOST, "localhost"))
    assert gm("mail", "test", status=1).stdout.count("cannot be trusted") == 2


def test_a_server_without_starttls_gets_no_password(gm, connect, smtp):
    gm.settings(connect(gm, security="none").read("campaign.yaml").replace("none", "starttls"))
    assert "does not offer STARTTLS" in gm("send", status=1).stderr
    assert smtp.logins == 0


def test_tls_on_a_starttls_port_is_explained(gm, connect):
    gm.settings(connect(gm, security="starttls").read("campaign.yaml").replace("starttls", "tls"))
    assert gm("mail", "test", status=1).stdout.count("suits the port") == 2


def test_a_missing_folder_is_named(gm, connect):
    gm.settings(connect(gm).read("campaign.yaml").replace("Orders", "Ordres"))
    assert 'no folder "Ordres"' in gm("mail", "test", status=1).stdout


def test_a_wrong_password_keeps_the_queue(gm, connect, smtp, monkeypatch):
    monkeypatch.setenv("TENPACES_MAIL_PASSWORD", "hunter2")
    for command in ("send", "fetch"):
        said = connect(gm)(command, status=1).stderr
        assert "refused the login" in said
        assert "TENPACES_MAIL_PASSWORD" in said
        assert "hunter2" not in said
    monkeypatch.setenv("TENPACES_MAIL_PASSWORD", PASSWORD)
    gm("send")
    assert counts(smtp.take()) == dict.fromkeys(PLAYERS, 1)


@pytest.mark.parametrize(("password", "told"), [("app\xa0password", "works"), ("café", "not plain ASCII")])
def test_a_password_that_is_not_ascii(gm, connect, monkeypatch, password, told):
    monkeypatch.setenv("TENPACES_MAIL_PASSWORD", password)
    assert connect(gm)("mail", "test", status=None).stdout.count(told) == 2


def test_login_keeps_the_password_in_the_keyring_and_nowhere_else(gm, connect, passwords, monkeypatch):
    monkeypatch.delenv("TENPACES_MAIL_PASSWORD")
    assert "tenpaces mail login" in connect(gm)("mail", "test", status=1).stdout
    assert PASSWORD not in gm("mail", "login", stdin=f"{PASSWORD}\n").output
    assert passwords == {USER: PASSWORD}
    gm("tick")
    assert not [
        path for path in gm.root.rglob("*") if path.is_file() and PASSWORD.encode() in path.read_bytes()
    ]


def test_login_says_what_is_lacking(gm, connect, monkeypatch):
    def no_keyring(*_):
        raise keyring.errors.NoKeyringError

    assert '"user"' in gm("mail", "login", stdin="word\n", status=1).stderr
    assert "No password" in connect(gm)("mail", "login", stdin="", status=1).stderr
    monkeypatch.setattr(keyring, "set_password", no_keyring)
    assert "TENPACES_MAIL_PASSWORD" in gm("mail", "login", stdin="word\n", status=1).stderr


def test_with_no_user_there_is_no_login(gm, connect, smtp):
    gm.settings(connect(gm).read("campaign.yaml").replace(f"user: {USER}", ""))
    gm("send")
    assert (smtp.logins, len(smtp.take())) == (0, 4)


def test_with_no_servers_mail_test_says_so(gm):
    assert gm("mail", "test", status=1).stdout.count("not set") == 2
